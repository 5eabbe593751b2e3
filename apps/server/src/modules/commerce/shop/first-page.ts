import type { Language } from '@postern/contract/common';
import { type FirstPage, lookAtPdf } from '../../../platform/files/pdfium/look-at-pdf.ts';
import { TEXTS } from './texts.ts';

/**
 * A picture of the first page, with the watermark in its pixels. A page copied into a PDF of its own would
 * bring along shared resources, links to other pages and cropped content. Null if the file cannot be drawn.
 */
export async function pictureFirstPage(bytes: Uint8Array, language: Language): Promise<FirstPage | null> {
  return (await lookAtPdf({ bytes, watermark: TEXTS[language].watermark })).firstPage ?? null;
}
