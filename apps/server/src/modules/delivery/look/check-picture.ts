import { MAX_LOGO_PIXELS } from '@postern/contract/reports';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';

/** The signature, and the start of the header, which goes on with width and height. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

export function isSmallPng(png: Buffer): boolean {
  if (png.length < 24 || !png.subarray(0, 16).equals(PNG_START)) return false;
  return [16, 20].map((at) => png.readUInt32BE(at)).every((side) => side >= 1 && side <= MAX_LOGO_PIXELS);
}

/** A picture that breaks the renderer would fail every release, so it is tried before it is stored. */
export async function isUsablePng(png: Buffer): Promise<boolean> {
  if (!isSmallPng(png)) return false;
  return renderPdf({ title: 'Trial', language: 'en', senderName: '', logo: png, sections: [] }).then(
    () => true,
    () => false,
  );
}
