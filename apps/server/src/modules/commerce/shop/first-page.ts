import type { Language } from '@postern/contract/common';
import { Piscina } from 'piscina';
import { TEXTS } from './texts.ts';

export interface FirstPage {
  jpeg: Uint8Array<ArrayBuffer>;
  pageCount: number;
}

const WORKER = import.meta.url.endsWith('.ts') ? './first-page.worker.source.mjs' : './first-page.worker.js';
const TIME_LIMIT_MS = 60_000;

// Not the typesetter's thread: an uploaded file that never finishes must not hold up releases.
const pool = new Piscina({
  filename: new URL(WORKER, import.meta.url).href,
  name: 'drawFirstPage',
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: 512 },
});

/**
 * A picture of the first page, with the watermark in its pixels. A page copied into a PDF of its own would
 * bring along shared resources, links to other pages and cropped content. Null if the file cannot be drawn.
 */
export function pictureFirstPage(pdf: Uint8Array, language: Language): Promise<FirstPage | null> {
  const task = { pdf, watermark: TEXTS[language].watermark };
  return pool
    .run(task, { signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.name === 'AbortError' || error.code === 'ERR_WORKER_OUT_OF_MEMORY') return null;
      throw error;
    });
}
