import './reader.css';
import { type ReactNode, useEffect, useState } from 'react';
import { FileProblem } from './file-problem.tsx';
import { loadViewer, Reader } from './reader.tsx';
import { useTexts } from './texts.ts';
import { type PortalFile, useFile } from './use-file.ts';

/** The reader has an entry in the history, so that a phone's back button closes it and not the page. */
function useReading(): [reading: boolean, open: () => void] {
  const [reading, setReading] = useState(false);
  useEffect(() => {
    const close = (): void => setReading(false);
    window.addEventListener('popstate', close);
    return () => window.removeEventListener('popstate', close);
  }, []);
  function open(): void {
    history.pushState(null, '');
    setReading(true);
  }
  return [reading, open];
}

interface Props {
  file: PortalFile;
  title?: string;
  /** Such as its size and date. */
  details: string[];
}

/** A file with its download and, for a PDF, a reader inside the page. */
export function FileCard({ file, title = file.name, details }: Props): ReactNode {
  const t = useTexts();
  const [reading, open] = useReading();
  const loaded = useFile(file, reading);
  const { error, isFetching } = loaded.query;
  function read(): void {
    void loaded.load();
    open();
  }
  return (
    <div className="file-card">
      <div className="file-card-text">
        <p dir="auto">{title}</p>
        <p className="quiet">{details.join(' · ')}</p>
      </div>
      <div className="file-card-actions">
        {file.isPdf && (
          <button
            type="button"
            className="button primary"
            aria-label={t('readFile', { name: title })}
            onPointerDown={() => void loadViewer().catch(() => 'the reader reports it')}
            onClick={read}
          >
            {t('read')}
          </button>
        )}
        <button
          type="button"
          className="button"
          aria-label={t('downloadFile', { name: title })}
          aria-busy={isFetching}
          onClick={() => isFetching || void loaded.save()}
        >
          {t(isFetching ? 'loading' : 'download')}
        </button>
      </div>
      {error && !reading && <FileProblem error={error} />}
      {reading && <Reader key={file.url} title={title} file={loaded} onClose={() => history.back()} />}
    </div>
  );
}
