import type { PdfDefect } from '@postern/contract/documents';
import { Piscina } from 'piscina';

export interface FirstPage {
  jpeg: Uint8Array<ArrayBuffer>;
  pageCount: number;
}

export interface PdfTask {
  bytes: Uint8Array;
  /** Asks for a picture of the first page, with this across it. */
  watermark?: string;
  /** Asks for clean pictures of up to this many pages. */
  maxPages?: number;
}

export interface PdfLook {
  defect?: PdfDefect;
  firstPage?: FirstPage;
  /** JPEGs. */
  pages?: Uint8Array[];
}

const WORKER = import.meta.url.endsWith('.ts') ? './pdfium.worker.source.mjs' : './pdfium.worker.js';
const TIME_LIMIT_MS = 60_000;

// Not the typesetter's thread: an uploaded file that never finishes must not hold up releases.
const pool = new Piscina<PdfTask, PdfLook>({
  filename: new URL(WORKER, import.meta.url).href,
  name: 'look',
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 30_000,
});

/** Gives nothing for a file that takes too much time or memory. */
export function lookAtPdf(task: PdfTask): Promise<PdfLook> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  // Handing a copy over takes half the memory that cloning does.
  const bytes = new Uint8Array(task.bytes);
  return pool.run({ ...task, bytes }, { signal, transferList: [bytes.buffer] }).catch((error: Error) => {
    if (error.name === 'AbortError') return {};
    throw error;
  });
}

/** Why a recipient could not simply open the PDF, if anything. */
export async function findDefect(bytes: Buffer): Promise<PdfDefect | null> {
  // A reader repairs a file that is cut short, and shows what is left of it.
  if (bytes.lastIndexOf('%%EOF') <= bytes.lastIndexOf('endobj')) return 'damaged';
  return (await lookAtPdf({ bytes })).defect ?? null;
}
