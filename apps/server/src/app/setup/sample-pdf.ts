import { PageSizes, PDFDocument, StandardFonts } from 'pdf-lib';
import type { SampleTexts } from './sample-texts.ts';

export async function samplePdf(texts: SampleTexts, candidateName: string): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  for (const [heading, body] of texts.sections) {
    const page = pdf.addPage(PageSizes.A4);
    const column = { font, x: 72, maxWidth: 450 };
    page.drawText(`${texts.report}: ${candidateName}`, { ...column, y: 740, size: 26 });
    page.drawText(heading, { ...column, y: 670, size: 19 });
    page.drawText(body, { ...column, y: 640, size: 15, lineHeight: 22 });
    page.drawText(texts.madeUp, { ...column, y: 72, size: 11 });
  }
  return Buffer.from(await pdf.save());
}
