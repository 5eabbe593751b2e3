/// <reference types="emscripten" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { PdfDefect } from '@postern/contract/documents';
import { MEBIBYTE } from '@postern/contract/limits';

type Exports = { memory: { buffer: ArrayBuffer } };

// TypeScript describes it only in its library for browsers.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const MAX_HEAP_BYTES = 160 * MEBIBYTE;
const FPDF_ERR_PASSWORD = 4;

const wasmPath = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
const wasm = new WebAssembly.Module(readFileSync(wasmPath));

export interface OpenPdf {
  pdfium: WrappedPdfiumModule;
  document: number;
  firstPage: number;
  pageCount: number;
  /** PDFium leaves out a picture for which it gets no memory, and reports nothing. */
  ranOutOfMemory(): boolean;
  bytesAt(address: number, length: number): Uint8Array;
}

/** Opens the file in a PDFium of its own, whose memory is bounded and goes with it, so nothing has to be closed. */
export async function openPdf(bytes: Uint8Array): Promise<OpenPdf | PdfDefect> {
  let memory: Exports['memory'];
  let ranOut = false;
  const pdfium = await init({
    instantiateWasm(imports, receive) {
      const env = imports.env as { emscripten_resize_heap(size: number): boolean };
      const grow = env.emscripten_resize_heap;
      env.emscripten_resize_heap = (size) => {
        const fits = size >>> 0 <= MAX_HEAP_BYTES;
        ranOut ||= !fits;
        return fits && grow(size);
      };
      const instance = new WebAssembly.Instance(wasm, imports);
      memory = instance.exports.memory;
      receive(instance as never);
      return instance.exports as never;
    },
    printErr() {},
  });
  const bytesAt: OpenPdf['bytesAt'] = (address, length) => new Uint8Array(memory.buffer, address, length);

  pdfium.PDFiumExt_Init();
  const address = pdfium.pdfium.wasmExports.malloc(bytes.length);
  bytesAt(address, bytes.length).set(bytes);
  const document = pdfium.FPDF_LoadMemDocument(address, bytes.length, '');
  if (!document) return pdfium.FPDF_GetLastError() === FPDF_ERR_PASSWORD ? 'password' : 'damaged';
  const firstPage = pdfium.FPDF_LoadPage(document, 0);
  if (!firstPage) return 'damaged';
  const pageCount = pdfium.FPDF_GetPageCount(document);
  return { pdfium, document, firstPage, pageCount, ranOutOfMemory: () => ranOut, bytesAt };
}
