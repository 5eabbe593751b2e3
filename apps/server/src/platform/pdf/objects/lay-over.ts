import { PDFArray, type PDFDict, type PDFObject, type PDFRawStream, type PDFRef } from '@cantoo/pdf-lib';
import { openSource, type PdfSource } from './pdf-source.ts';
import { key, PdfTarget } from './pdf-target.ts';

function pagesOf(source: PdfSource): PDFRef[] {
  const tree = source.resolve(source.resolve(source.trailer.get(key('Root'))).get(key('Pages')));
  return source.resolve<PDFArray>(tree.get(key('Kids'))).asArray() as PDFRef[];
}

/** The first page of `sheet` as a drawing that other pages can show. */
function putForm(target: PdfTarget, sheet: PdfSource): PDFRef {
  const page = sheet.resolve(pagesOf(sheet)[0]);
  const form = sheet.resolve<PDFRawStream>(page.get(key('Contents')));
  const [BBox, Resources] = [page.get(key('MediaBox')), page.get(key('Resources'))];
  for (const [name, value] of target.make
    .obj({ Type: 'XObject', Subtype: 'Form', BBox, Resources })
    .entries()) {
    form.dict.set(name, value);
  }
  return target.put(target.copier(sheet)(form));
}

/** Draws the one page of `sheet` on every page of `pdf`, and leaves all else as it is. */
export function layOver(pdf: Uint8Array, sheet: Uint8Array): Uint8Array<ArrayBuffer> {
  const source = openSource(pdf);
  const target = new PdfTarget(source.objects);
  const { make } = target;
  const form = putForm(target, openSource(sheet));
  const before = target.put(make.stream('q\n'));
  const after = target.put(make.stream('\nQ /Artifact BMC /Stamp Do EMC\n'));
  for (const ref of pagesOf(source)) {
    const page = source.resolve(ref);
    const resources = source.resolve(page.get(key('Resources')));
    const drawings: PDFDict = source.resolve(resources.get(key('XObject')) ?? make.obj({}));
    drawings.set(key('Stamp'), form);
    resources.set(key('XObject'), drawings);
    page.set(key('Resources'), resources);
    const contents = page.get(key('Contents')) as PDFObject;
    page.set(
      key('Contents'),
      make.obj([before, ...(contents instanceof PDFArray ? contents.asArray() : [contents]), after]),
    );
    target.put(page, ref);
  }
  return target.save(source.trailer);
}
