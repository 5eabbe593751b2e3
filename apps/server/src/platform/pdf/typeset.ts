import type { NodeCompiler, NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import type { PdfSpec, RenderedPdf } from './spec.ts';
import { splitIntoParts } from './split-into-parts.ts';
import { templateData } from './template-data.ts';
import { compile, freePages, withTypst } from './typst.ts';

/** Tried in turn, until the last page is no longer nearly empty. */
const SPACINGS = [1, 0.86, 1.14, 0.76, 1.28];
const MIN_LAST_PAGE_FILL = 0.22;

function layOut(typst: NodeCompiler, data: object): NodeTypstDocument {
  let best: { document: NodeTypstDocument; fill: number } | undefined;
  for (const spacing of SPACINGS) {
    const document = compile(typst, 'document.typ', { ...data, spacing });
    const [fill = 1]: number[] = typst.query(document, { selector: '<last-page-fill>', field: 'value' });
    if (fill >= MIN_LAST_PAGE_FILL) return document;
    if (!best || fill > best.fill) best = { document, fill };
  }
  return best?.document ?? compile(typst, 'document.typ', data);
}

function picturesOf({ logo, signature }: PdfSpec): Record<string, Uint8Array | undefined> {
  return { 'logo.png': logo, 'signature.png': signature };
}

function setPart(spec: PdfSpec, data: object): RenderedPdf {
  const creationTimestamp = Math.floor((spec.date?.getTime() ?? 0) / 1000);
  return withTypst(picturesOf(spec), (typst) => {
    const document = layOut(typst, data);
    const bytes = new Uint8Array(typst.pdf(document, { pdfStandard: 'ua-1', creationTimestamp }));
    return { bytes, pageCount: document.numOfPages };
  });
}

/** Sets a PDF on the calling thread. A server uses `renderPdf`, which runs this on another. */
export async function typeset(spec: PdfSpec): Promise<RenderedPdf> {
  const parts = splitIntoParts(spec.sections);
  const files: Uint8Array<ArrayBuffer>[] = [];
  let pageCount = 0;
  for (const sections of parts) {
    const data = {
      ...templateData({ ...spec, sections }),
      pagesBefore: pageCount,
      isWhole: parts.length === 1,
    };
    const part = setPart(spec, data);
    files.push(part.bytes);
    pageCount += part.pageCount;
    await freePages(part.pageCount);
  }
  const [first = new Uint8Array(), ...rest] = files;
  if (rest.length === 0) return { bytes: first, pageCount };
  // Loaded late, since few reports are this long.
  const { joinParts } = await import('./objects/join-parts.ts');
  return { bytes: joinParts([first, ...rest]), pageCount };
}
