import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

/** A page is its text, or a function that draws it from the top left. */
type Page = string | ((page: PDFKit.PDFDocument) => unknown);

export async function makePdf(
  pages: Page[],
  size: 'A4' | [number, number] = 'A4',
): Promise<Buffer<ArrayBuffer>> {
  const pdf = new PDFDocument({ autoFirstPage: false, size });
  for (const page of pages) {
    pdf.addPage().fontSize(24);
    if (typeof page === 'string') pdf.text(page);
    else page(pdf);
  }
  pdf.end();
  return Buffer.from(await buffer(pdf));
}
