import { lookFailures, type PreviewLookInput } from '@postern/contract/look';
import type { Scope } from '../../../platform/db/scope.ts';
import { lookAtPdf } from '../../../platform/files/pdfium/look-at-pdf.ts';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import { reportSpec } from '../../../platform/pdf/report-spec.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from '../../identity/index.ts';
import { readLogo } from '../reports/logo.ts';
import { isSmallPng } from './check-picture.ts';
import { madeUpReport } from './made-up-report.ts';
import { lookFor } from './read-look.ts';

const MAX_PAGES = 8;

/** Sets a made-up report as a release would, and stores nothing. */
export async function previewLook(
  scope: Scope,
  { look, audience, language }: PreviewLookInput,
): Promise<{ pages: string[] }> {
  const signature = look.signatureImage ? Buffer.from(look.signatureImage, 'base64') : undefined;
  if (signature && !isSmallPng(signature)) throw new Refusal(lookFailures.signature_unusable);
  const [{ name: senderName, timeZone }, logo] = await Promise.all([getWorkspace(scope), readLogo(scope)]);
  const report = {
    ...madeUpReport(audience, language),
    senderName,
    look: lookFor({ ...look, signatureId: signature ? 'unsaved' : null }, audience, language),
  };
  const spec = reportSpec(report, { version: 1, date: new Date(), timeZone, logo, signature });
  const { bytes } = await renderPdf(spec).catch((cause) => {
    throw signature ? Object.assign(new Refusal(lookFailures.signature_unusable), { cause }) : cause;
  });
  const { pages = [] } = await lookAtPdf({ bytes, maxPages: MAX_PAGES });
  return { pages: pages.map((jpeg) => `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`) };
}
