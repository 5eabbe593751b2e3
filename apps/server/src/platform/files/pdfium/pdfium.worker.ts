import type { PdfLook, PdfTask } from './look-at-pdf.ts';
import { openPdf } from './open-pdf.ts';

async function examine({ bytes, watermark }: PdfTask): Promise<PdfLook> {
  const pdf = await openPdf(bytes);
  if (typeof pdf === 'string') return { defect: pdf };
  if (watermark === undefined) return {};
  // Most files are only checked, and need no canvas.
  const { drawFirstPage } = await import('./draw-first-page.ts');
  const jpeg = drawFirstPage(pdf, watermark);
  return jpeg ? { firstPage: { jpeg, pageCount: pdf.pageCount } } : {};
}

export function look(task: PdfTask): Promise<PdfLook> {
  return examine(task).catch((error: Error) => {
    // This is how PDFium gives up, as when it must have more memory.
    if (error.name === 'RuntimeError') return {};
    throw error;
  });
}
