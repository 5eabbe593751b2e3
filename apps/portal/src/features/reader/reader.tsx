import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { FileProblem } from './file-problem.tsx';
import type { Zoom } from './pdf-viewer.ts';
import { useTexts } from './texts.ts';
import type { LoadedFile } from './use-file.ts';

export function loadViewer(): Promise<typeof import('./pdf-viewer.ts')> {
  return import('./pdf-viewer.ts');
}

interface Props {
  title: string;
  file: LoadedFile;
  onClose(): void;
}

export function Reader({ title, file, onClose }: Props): ReactNode {
  const t = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const pages = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<Zoom>();
  const [position, setPosition] = useState<{ page: number; total: number }>();
  const [problem, setProblem] = useState<'locked' | 'unreadable'>();
  const { data, error } = file.query;
  const labelPage = useEffectEvent((page: number, total: number) => t('page', { page, total }));

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    pages.current?.focus();
    // Closing it while it is still in the page hands the focus back to the button.
    return () => element?.close();
  }, []);

  useEffect(() => {
    const container = pages.current;
    const controller = new AbortController();
    const { signal } = controller;
    const onPage = (page: number, total: number): void => setPosition({ page, total });
    loadViewer()
      .then(async ({ showPdf }) => {
        if (data && container) setZoom(await showPdf({ container, file: data, signal, labelPage, onPage }));
      })
      .catch((failure: Error) => {
        if (!signal.aborted) setProblem(failure.name === 'PasswordException' ? 'locked' : 'unreadable');
      });
    return () => controller.abort();
  }, [data]);

  return (
    <dialog ref={dialog} className="reader" aria-label={title} onCancel={onClose}>
      <div className="reader-bar">
        <button type="button" className="button" onClick={onClose}>
          <span aria-hidden="true">←&nbsp;</span>
          {t('back')}
        </button>
        <span className="reader-title">{title}</span>
        <button type="button" className="button" onClick={() => void file.save()}>
          {t('download')}
        </button>
      </div>
      <div className="reader-body">
        {/* biome-ignore lint/a11y: pdf.js needs a div, and it must take the focus to scroll by keyboard */}
        <div ref={pages} className="reader-pages" role="region" aria-label={t('pages')} tabIndex={0}>
          <div className="pdfViewer" />
        </div>
        {!position && (
          <div className="reader-message">
            {error ? <FileProblem error={error} /> : <p role="status">{t(problem ?? 'loading')}</p>}
            {error && (
              <button type="button" className="button" onClick={() => void file.load()}>
                {t('retry')}
              </button>
            )}
          </div>
        )}
      </div>
      <div className="reader-bar">
        <span className="reader-position">{position && t('page', position)}</span>
        <button type="button" className="button" aria-label={t('zoomOut')} onClick={() => zoom?.by(-3)}>
          −
        </button>
        <button type="button" className="button" onClick={() => zoom?.fit()}>
          {t('fit')}
        </button>
        <button type="button" className="button" aria-label={t('zoomIn')} onClick={() => zoom?.by(3)}>
          +
        </button>
      </div>
    </dialog>
  );
}
