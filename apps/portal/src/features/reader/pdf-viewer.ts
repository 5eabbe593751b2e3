// The legacy build runs on older phones. The viewer finds the library in a global, so it is imported second.
import { AnnotationMode, GlobalWorkerOptions, getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import {
  EventBus,
  GenericL10n,
  LinkTarget,
  PDFLinkService,
  PDFViewer,
} from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
import 'pdfjs-dist/legacy/web/pdf_viewer.css';
import { onPinch } from './pinch.ts';

GlobalWorkerOptions.workerSrc = workerUrl;
const ASSETS: string = import.meta.env.PDFJS_ASSETS;
// Phones refuse, or run out of memory on, larger canvases. Past this, pdf.js draws only the visible part sharp.
const MAX_CANVAS_PIXELS = 2 ** 23;

export interface Zoom {
  by(steps: number): void;
  fit(): void;
}

interface ViewerOptions {
  container: HTMLDivElement;
  file: Blob;
  signal: AbortSignal;
  labelPage(page: number, total: number): string;
  onPage(page: number, total: number): void;
}

/** Shows a PDF until the signal aborts. Pages are drawn as they scroll in, and far ones are dropped again. */
export async function showPdf({ container, file, signal, labelPage, onPage }: ViewerOptions): Promise<Zoom> {
  const data = await file.arrayBuffer();
  signal.throwIfAborted();
  const loading = getDocument({
    data,
    isEvalSupported: false,
    cMapUrl: `${ASSETS}/cmaps/`,
    iccUrl: `${ASSETS}/iccs/`,
    standardFontDataUrl: `${ASSETS}/standard_fonts/`,
    wasmUrl: `${ASSETS}/wasm/`,
  });
  signal.addEventListener('abort', () => void loading.destroy());
  const pdf = await loading.promise;

  const eventBus = new EventBus();
  const linkService = new PDFLinkService({
    eventBus,
    externalLinkTarget: LinkTarget.BLANK,
    externalLinkRel: 'noopener noreferrer',
    ignoreDestinationZoom: true,
  });
  const options = {
    container,
    eventBus,
    linkService,
    abortSignal: signal,
    annotationMode: AnnotationMode.ENABLE,
    removePageBorders: true,
    maxCanvasPixels: MAX_CANVAS_PIXELS,
    // Given a translator, the viewer leaves the pages' labels to its caller.
    l10n: new GenericL10n(''),
  };
  const viewer = new PDFViewer(options);
  const zoom: Zoom = {
    by: (steps) => viewer.updateScale({ steps }),
    fit: () => {
      viewer.currentScaleValue = 'auto';
    },
  };
  eventBus.on('pagesinit', () => {
    container.querySelectorAll('.page').forEach((page, index) => {
      page.setAttribute('aria-label', labelPage(index + 1, pdf.numPages));
    });
    zoom.fit();
    container.scrollTop = 0;
    onPage(1, pdf.numPages);
  });
  eventBus.on('pagechanging', () => onPage(viewer.currentPageNumber, pdf.numPages));
  window.addEventListener('resize', () => viewer.currentScaleValue === 'auto' && zoom.fit(), { signal });
  onPinch(container, signal, (scaleFactor, origin) =>
    viewer.updateScale({ scaleFactor, origin, drawingDelay: 250 }),
  );
  linkService.setViewer(viewer);
  linkService.setDocument(pdf);
  viewer.setDocument(pdf);
  return zoom;
}
