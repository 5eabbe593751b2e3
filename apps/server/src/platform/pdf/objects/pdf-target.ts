import {
  PDFArray,
  PDFContext,
  PDFDict,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFRef,
  PDFStream,
} from '@cantoo/pdf-lib';
import type { PdfSource } from './pdf-source.ts';

const HEADER = Buffer.from('%PDF-1.7\n%\x80\x80\x80\x80\n', 'latin1');

export const key: (name: string) => PDFName = PDFName.of;

function bytesOf(before: string, object: PDFObject, after: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(before.length + object.sizeInBytes() + after.length);
  bytes.write(before);
  bytes.write(after, before.length + object.copyBytesInto(bytes, before.length));
  return bytes;
}

/** A PDF being written. It keeps its objects as bytes, which take a fraction of the memory of parsed ones. */
export class PdfTarget {
  /** Makes objects from literals. */
  readonly make: PDFContext = PDFContext.create();
  readonly #objects: Uint8Array[];

  constructor(objects: Uint8Array[] = []) {
    this.#objects = [...objects];
  }

  /** A number for an object that is put in later. */
  reserve(): PDFRef {
    return PDFRef.of(this.#objects.push(HEADER));
  }

  put(object: PDFObject, ref: PDFRef = this.reserve()): PDFRef {
    this.#objects[ref.objectNumber - 1] = bytesOf(`${ref.objectNumber} 0 obj\n`, object, '\nendobj\n');
    return ref;
  }

  /**
   * Returns a function that gives a value of `source` its numbers here, and brings along all that it refers to.
   * `known` has the objects that are not to be copied, and `edit` sees each of the others before it is put in.
   */
  copier(
    source: PdfSource,
    known: Map<PDFObject | undefined, PDFRef> = new Map(),
    edit?: (object: PDFObject, ref: PDFRef) => void,
  ): <Value extends PDFObject>(value: Value) => Value {
    const waiting: [from: PDFRef, to: PDFRef][] = [];
    const renumber = (value: PDFObject): PDFObject => {
      if (value instanceof PDFRef) {
        const ref = known.get(value) ?? this.reserve();
        if (!known.has(value)) waiting.push([value, ref]);
        known.set(value, ref);
        return ref;
      }
      if (value instanceof PDFStream) renumber(value.dict);
      if (value instanceof PDFDict)
        for (const [name, entry] of value.entries()) value.set(name, renumber(entry));
      if (value instanceof PDFArray)
        for (const [at, item] of value.asArray().entries()) value.set(at, renumber(item));
      return value;
    };
    return <Value extends PDFObject>(value: Value): Value => {
      const copy = renumber(value) as Value;
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const object = renumber(source.resolve(next[0]));
        edit?.(object, next[1]);
        this.put(object, next[1]);
      }
      return copy;
    };
  }

  save(trailer: PDFDict): Uint8Array<ArrayBuffer> {
    const size = this.#objects.length + 1;
    let offset = HEADER.length;
    let table = `xref\n0 ${size}\n0000000000 65535 f \n`;
    for (const object of this.#objects) {
      table += `${String(offset).padStart(10, '0')} 00000 n \n`;
      offset += object.length;
    }
    trailer.set(key('Size'), PDFNumber.of(size));
    const end = bytesOf(`${table}trailer\n`, trailer, `\nstartxref\n${offset}\n%%EOF\n`);
    return new Uint8Array(Buffer.concat([HEADER, ...this.#objects, end]));
  }
}
