import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, ImageData } from '@napi-rs/canvas';
import type { OpenPdf } from './open-pdf.ts';

const LONGER_SIDE_PIXELS = 1200;
const JPEG_QUALITY = 80;
const WHITE = 0xffffffff;
const FPDF_ANNOT = 0x01;
/** Gives RGBA, as a canvas wants it. */
const FPDF_REVERSE_BYTE_ORDER = 0x10;

// A server may have no fonts of its own.
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve(
    '@expo-google-fonts/source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf',
  ),
  'Mark',
);

/** Light with a dark edge, so that it shows on any background. */
function drawWatermark(canvas: Canvas, text: string): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  context.translate(width / 2, height / 2);
  context.rotate(-Math.atan2(height, width));
  context.font = `${Math.round(Math.hypot(width, height) / 6)}px Mark`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = 'rgba(150, 170, 178, 0.35)';
  context.strokeStyle = 'rgba(31, 78, 95, 0.4)';
  context.fillText(text, 0, 0);
  context.strokeText(text, 0, 0);
}

/** A JPEG, or null if something on the page had to be left out. */
export function drawPage(pdf: OpenPdf, page: number, watermark?: string): Uint8Array<ArrayBuffer> | null {
  const { pdfium } = pdf;
  const sides = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
  const [width = 1, height = 1] = sides.map((side) =>
    Math.ceil((side * LONGER_SIDE_PIXELS) / Math.max(...sides)),
  );
  const bitmap = pdfium.FPDFBitmap_Create(width, height, 1);
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
  pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, FPDF_ANNOT | FPDF_REVERSE_BYTE_ORDER);
  if (pdf.ranOutOfMemory()) return null;

  const pixels = new Uint8ClampedArray(pdf.bytesAt(pdfium.FPDFBitmap_GetBuffer(bitmap), width * height * 4));
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
  if (watermark) drawWatermark(canvas, watermark);
  return new Uint8Array(canvas.encodeSync('jpeg', JPEG_QUALITY));
}
