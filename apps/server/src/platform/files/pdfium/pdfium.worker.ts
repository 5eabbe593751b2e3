import { collectGarbage } from '../../collect-garbage.ts';
import type { PdfLook, PdfTask } from './look-at-pdf.ts';
import { openPdf } from './open-pdf.ts';

async function examine({ bytes, watermark, maxPages }: PdfTask): Promise<PdfLook> {
  const pdf = await openPdf(bytes);
  if (typeof pdf === 'string') return { defect: pdf };
  if (watermark === undefined && !maxPages) return {};
  // Most files are only checked, and need no canvas.
  const { drawPage } = await import('./draw-page.ts');
  if (maxPages) {
    const pages = Array.from({ length: Math.min(maxPages, pdf.pageCount) }, (_, at) =>
      drawPage(pdf, pdf.pdfium.FPDF_LoadPage(pdf.document, at)),
    );
    return { pages: pages.filter((page) => page !== null) };
  }
  const jpeg = drawPage(pdf, pdf.firstPage, watermark);
  return jpeg ? { firstPage: { jpeg, pageCount: pdf.pageCount } } : {};
}

export async function look(task: PdfTask): Promise<PdfLook> {
  // The last file's bytes were still in use when its PDFium was collected.
  await collectGarbage();
  try {
    return await examine(task);
  } catch (error) {
    // This is how PDFium gives up, as when it must have more memory.
    if ((error as Error).name === 'RuntimeError') return {};
    throw error;
  } finally {
    await collectGarbage();
  }
}
