import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Canvas, createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { FirstPage } from './first-page.ts';

const LONGER_SIDE_PIXELS = 1200;
const MAX_SOURCE_IMAGE_PIXELS = 50_000_000;
const JPEG_QUALITY = 80;

const { resolve } = createRequire(import.meta.url);
const PDFJS = dirname(resolve('pdfjs-dist/package.json'));
// A server may have no fonts of its own.
GlobalFonts.registerFromPath(
  resolve('@expo-google-fonts/source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf'),
  'Mark',
);

/** Light with a dark edge, so that it shows on any background. */
function drawWatermark(canvas: Canvas, text: string): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  context.resetTransform();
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

export async function drawFirstPage({
  pdf,
  watermark,
}: {
  pdf: Uint8Array;
  watermark: string;
}): Promise<FirstPage | null> {
  const loading = getDocument({
    data: new Uint8Array(pdf),
    verbosity: 0,
    isEvalSupported: false,
    maxImageSize: MAX_SOURCE_IMAGE_PIXELS,
    standardFontDataUrl: `${PDFJS}/standard_fonts/`,
    cMapUrl: `${PDFJS}/cmaps/`,
    wasmUrl: `${PDFJS}/wasm/`,
  });
  try {
    const document = await loading.promise;
    const page = await document.getPage(1);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE_PIXELS / Math.max(width, height) });
    const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
    await page.render({ canvas: canvas as never, viewport }).promise;
    drawWatermark(canvas, watermark);
    return { jpeg: new Uint8Array(canvas.encodeSync('jpeg', JPEG_QUALITY)), pageCount: document.numPages };
  } catch {
    // It is damaged, or needs a password. It can be sold all the same.
    return null;
  } finally {
    await loading.destroy();
  }
}
