import { randomBytes } from 'node:crypto';
import { PDFDocument } from '@cantoo/pdf-lib';
import { createCanvas } from '@napi-rs/canvas';

const A3_AT_600_DPI = [7016, 9921] as const;
const A3_IN_POINTS: [number, number] = [842, 1191];
// Noise of this coarseness makes a JPEG just under the limit for an upload.
const GRAIN = 3.5;
const QUALITY = 75;

/** An A3 page as a scanner stores it: one colour JPEG of 600 dpi. */
export async function colourScan(): Promise<Uint8Array> {
  const [width, height] = A3_AT_600_DPI;
  const noise = createCanvas(Math.round(width / GRAIN), Math.round(height / GRAIN));
  const pixels = noise.getContext('2d').createImageData(noise.width, noise.height);
  pixels.data.set(randomBytes(pixels.data.length).map((byte, at) => (at % 4 === 3 ? 255 : byte)));
  noise.getContext('2d').putImageData(pixels, 0, 0);
  const page = createCanvas(width, height);
  page.getContext('2d').drawImage(noise, 0, 0, width, height);
  const jpeg = await page.encode('jpeg', QUALITY);
  const pdf = await PDFDocument.create();
  const sheet = pdf.addPage(A3_IN_POINTS);
  sheet.drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), sheet.getSize());
  return pdf.save();
}
