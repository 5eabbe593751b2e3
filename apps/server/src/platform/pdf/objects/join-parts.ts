import {
  PDFArray,
  PDFDict,
  PDFNumber,
  type PDFObject,
  type PDFRawStream,
  type PDFRef,
  PDFString,
} from '@cantoo/pdf-lib';
import { openSource, type PdfSource } from './pdf-source.ts';
import { key, PdfTarget } from './pdf-target.ts';

/** The objects of which a PDF has one, and into which those of the parts are merged. */
const ROOTS = ['pages', 'outlines', 'structure', 'document'] as const;
type Roots<Value> = Record<(typeof ROOTS)[number], Value>;

interface Joined {
  target: PdfTarget;
  roots: Roots<PDFRef>;
  pages: PDFObject[];
  elements: PDFObject[];
  /** The parent tree and the ID tree, each with keys and values in turn. */
  parents: PDFObject[];
  ids: PDFObject[];
  bookmarks: Map<PDFRef, PDFDict>;
}

function itemsOf(source: PdfSource, from: PDFObject | undefined, ...path: string[]): PDFObject[] {
  const found = path.reduce((value, name) => value && source.resolve(value).get(key(name)), from);
  return found ? source.resolve<PDFArray>(found).asArray() : [];
}

function rootsOf(source: PdfSource): Roots<PDFObject | undefined> {
  const catalog = source.resolve(source.trailer.get(key('Root')));
  const [pages, outlines, structure] = ['Pages', 'Outlines', 'StructTreeRoot'].map((name) =>
    catalog.get(key(name)),
  );
  return { pages, outlines, structure, document: itemsOf(source, structure, 'K')[0] };
}

function aliases({ roots }: Joined, source: PdfSource): Map<PDFObject | undefined, PDFRef> {
  const own = rootsOf(source);
  return new Map(ROOTS.map((name) => [own[name], roots[name]]));
}

/** Every part counts its pages from 0 and names its table headers alike, so both are made unique. */
function addPart(joined: Joined, source: PdfSource, index: number): void {
  const { pages, structure, document } = rootsOf(source);
  const firstKey = joined.pages.length;
  function unique(value: PDFObject): PDFObject {
    if (value instanceof PDFNumber) return PDFNumber.of(firstKey + value.asNumber());
    // The ID tree must stay sorted.
    return value instanceof PDFString
      ? PDFString.of(String(index).padStart(5, '0') + value.asString())
      : value;
  }
  function edit(object: PDFObject, ref: PDFRef): void {
    if (object instanceof PDFArray) for (const item of object.asArray()) edit(item, ref);
    if (!(object instanceof PDFDict)) return;
    if (object.get(key('Parent')) === joined.roots.outlines) joined.bookmarks.set(ref, object);
    for (const [name, value] of object.entries()) {
      if (name === key('StructParents') || name === key('ID')) object.set(name, unique(value));
      else if (name === key('A')) edit(value, ref);
      else if (name === key('Headers') && value instanceof PDFArray) {
        object.set(name, joined.target.make.obj(value.asArray().map(unique)));
      }
    }
  }
  const copy = joined.target.copier(source, aliases(joined, source), edit);
  const copied = (from: PDFObject | undefined, ...path: string[]): PDFObject[] =>
    itemsOf(source, from, ...path).map((item) => unique(copy(item)));
  joined.pages.push(...copied(pages, 'Kids'));
  joined.elements.push(...copied(document, 'K'));
  joined.parents.push(...copied(structure, 'ParentTree', 'Nums'));
  joined.ids.push(...copied(structure, 'IDTree', 'Names'));
  const { outlines } = rootsOf(source);
  const first = outlines && source.resolve(outlines).get(key('First'));
  if (first) copy(first);
}

function putBookmarks({ target, roots, bookmarks }: Joined): void {
  const refs = [...bookmarks.keys()];
  for (const [at, [ref, bookmark]] of [...bookmarks].entries()) {
    for (const [name, other] of Object.entries({ Prev: refs[at - 1], Next: refs[at + 1] })) {
      if (other) bookmark.set(key(name), other);
    }
    target.put(bookmark, ref);
  }
  const outlines = { Type: 'Outlines', First: refs[0], Last: refs.at(-1), Count: refs.length };
  target.put(target.make.obj(outlines), roots.outlines);
}

/** The first part gives the whole its title, language and other properties. */
function finish(joined: Joined, first: PdfSource): Uint8Array<ArrayBuffer> {
  const { target, roots, pages, elements, parents, ids } = joined;
  const { make } = target;
  target.put(make.obj({ Type: 'Pages', Count: pages.length, Kids: pages }), roots.pages);
  target.put(
    make.obj({ Type: 'StructElem', S: 'Document', P: roots.structure, K: elements }),
    roots.document,
  );
  const structure = make.obj({
    Type: 'StructTreeRoot',
    RoleMap: first.resolve(rootsOf(first).structure).get(key('RoleMap')),
    K: [roots.document],
    ParentTree: { Nums: parents },
    ParentTreeNextKey: pages.length,
    IDTree: { Names: ids },
  });
  target.put(structure, roots.structure);
  putBookmarks(joined);

  const metadata = first.resolve(first.trailer.get(key('Root'))).get(key('Metadata'));
  const xml = Buffer.from(first.resolve<PDFRawStream>(metadata).contents)
    .toString()
    .replace(/(?<=<xmpTPg:NPages>)\d+/, String(pages.length));
  const counted = target.put(make.stream(Buffer.from(xml), { Type: 'Metadata', Subtype: 'XML' }));
  return target.save(target.copier(first, aliases(joined, first).set(metadata, counted))(first.trailer));
}

/** One PDF from several that Typst made, with their tags and bookmarks, which PDF libraries drop when they merge. */
export function joinParts([first, ...rest]: [Uint8Array, ...Uint8Array[]]): Uint8Array<ArrayBuffer> {
  const target = new PdfTarget();
  const roots = Object.fromEntries(ROOTS.map((name) => [name, target.reserve()])) as Roots<PDFRef>;
  const joined: Joined = {
    target,
    roots,
    pages: [],
    elements: [],
    parents: [],
    ids: [],
    bookmarks: new Map(),
  };
  for (const [index, part] of [first, ...rest].entries()) addPart(joined, openSource(part), index);
  return finish(joined, openSource(first));
}
