import { buffer } from 'node:stream/consumers';
import { deflateSync } from 'node:zlib';
import { drawObject, PDFDocument as Editable, PDFName, scale } from 'pdf-lib';
import PDFDocument from 'pdfkit';

export function letterPdf(options: PDFKit.PDFDocumentOptions = {}) {
  const document = new PDFDocument(options).text('Made up for tests');
  document.end();
  return buffer(document);
}

/** An A3 page that is one picture of this size in grey, black in its upper half. */
export async function scanPdf(width: number, height: number) {
  const pdf = await Editable.create();
  const page = pdf.addPage([842, 1191]);
  const pixels = Buffer.alloc(width * height, 255).fill(0, 0, (width * height) / 2);
  const image = pdf.context.stream(deflateSync(pixels, { level: 1 }), {
    Subtype: 'Image',
    Width: width,
    Height: height,
    ColorSpace: 'DeviceGray',
    BitsPerComponent: 8,
    Filter: 'FlateDecode',
  });
  page.pushOperators(scale(842, 1191), drawObject(page.node.newXObject('Scan', pdf.context.register(image))));
  return Buffer.from(await pdf.save());
}

/** A small file whose only page unpacks to this many bytes. */
export async function bloatedPdf(size: number) {
  const pdf = await Editable.create();
  const content = pdf.context.stream(deflateSync(Buffer.alloc(size, ' '), { level: 1 }), {
    Filter: 'FlateDecode',
  });
  pdf.addPage().node.set(PDFName.of('Contents'), pdf.context.register(content));
  return Buffer.from(await pdf.save());
}
