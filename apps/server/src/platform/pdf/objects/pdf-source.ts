import { PDFContext, type PDFDict, type PDFObject, PDFObjectParser, PDFRef } from '@cantoo/pdf-lib';

/** A PDF whose objects are parsed when asked for. Parsing all of a long report takes seconds. */
export interface PdfSource {
  trailer: PDFDict;
  /** Each object's bytes, from its number to `endobj`. That of number 1 comes first. */
  objects: Uint8Array[];
  /** Follows a reference, if it is one. The caller knows what kind of object stands there. */
  resolve<Kind extends PDFObject = PDFDict>(value: PDFObject | undefined): Kind;
}

const ENTRY_BYTES = 20;

/** Only for Postern's own files, which have one plain table of objects without gaps. */
export function openSource(pdf: Uint8Array): PdfSource {
  const bytes = Buffer.from(pdf.buffer, pdf.byteOffset, pdf.length);
  const context = PDFContext.create();
  const parseAt = (at: number): PDFObject =>
    PDFObjectParser.forBytes(bytes.subarray(at), context).parseObject();
  const textAt = (at: number, length: number): string => bytes.toString('latin1', at, at + length);

  const tableAt = Number.parseInt(textAt(bytes.lastIndexOf('startxref') + 'startxref'.length, 20), 10);
  const head = /^xref\s+0 (\d+)\s+/.exec(textAt(tableAt, 30));
  if (!head) throw new Error('This PDF was not made by Postern.');
  const starts = Array.from({ length: Number(head[1]) - 1 }, (_, at) =>
    Number(textAt(tableAt + head[0].length + (at + 1) * ENTRY_BYTES, 10)),
  );
  const inOrder = starts.toSorted((a, b) => a - b);
  const ends = new Map(inOrder.map((start, at) => [start, inOrder[at + 1] ?? tableAt]));
  return {
    trailer: parseAt(bytes.indexOf('trailer', tableAt) + 'trailer'.length) as PDFDict,
    objects: starts.map((start) => bytes.subarray(start, ends.get(start))),
    resolve<Kind extends PDFObject>(value: PDFObject | undefined): Kind {
      if (!(value instanceof PDFRef)) return value as Kind;
      return parseAt(bytes.indexOf('obj', starts[value.objectNumber - 1]) + 'obj'.length) as Kind;
    },
  };
}
