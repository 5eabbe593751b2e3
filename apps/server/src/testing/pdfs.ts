import { buffer } from 'node:stream/consumers';
import { makePdf } from '@postern/testkit/pdf';
import PDFDocument from 'pdfkit';

export function letterPdf(options: PDFKit.PDFDocumentOptions = {}) {
  const document = new PDFDocument(options).text('Made up for tests');
  document.end();
  return buffer(document);
}

/** An A3 page that shows one object, whose bytes pdfkit compresses. */
function pageOf(description: object, bytes: Buffer) {
  const draw = (document: PDFKit.PDFDocument) => {
    const object = document.ref({ Type: 'XObject', ...description });
    object.end(bytes);
    document.page.xobjects.Only = object;
    document.addContent('842 0 0 -1191 0 1191 cm /Only Do');
  };
  return makePdf([draw], [842, 1191]);
}

/** A picture of this size in grey, black in its upper half. */
export function scanPdf(Width: number, Height: number) {
  const pixels = Buffer.alloc(Width * Height, 255).fill(0, 0, (Width * Height) / 2);
  return pageOf({ Subtype: 'Image', Width, Height, ColorSpace: 'DeviceGray', BitsPerComponent: 8 }, pixels);
}

/** A small file whose only page unpacks to this many bytes. */
export function bloatedPdf(size: number) {
  return pageOf({ Subtype: 'Form', BBox: [0, 0, 1, 1] }, Buffer.alloc(size, ' '));
}
