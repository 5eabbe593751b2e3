import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { bloatedPdf, scanPdf } from '../../../testing/pdfs.ts';
import { lookAtPdf } from './look-at-pdf.ts';

it('draws an A3 scan at 600 dpi', async () => {
  const { firstPage } = await lookAtPdf({ bytes: await scanPdf(7016, 9921), watermark: 'Preview' });
  const context = createCanvas(849, 1200).getContext('2d');
  context.drawImage(await loadImage(firstPage!.jpeg), 0, 0);
  expect(context.getImageData(20, 20, 1, 1).data[0]).toBeLessThan(20);
  expect(context.getImageData(830, 1180, 1, 1).data[0]).toBeGreaterThan(235);
});

it('gives no picture, rather than a blank one, for a page that needs too much memory', async () => {
  const look = await lookAtPdf({ bytes: await bloatedPdf(200_000_000), watermark: 'Preview' });
  expect(Object.keys(look)).toEqual([]);
});
