import { MAX_LOGO_PIXELS, reportFailures } from '@postern/contract/reports';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** The signature, and the start of the header, which goes on with width and height. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

export async function readLogo({ db }: Scope): Promise<Uint8Array | undefined> {
  return (await db.logo.findFirst())?.png;
}

const LOGO = defineQuery<never, { base64: string }>(
  'logo',
  [],
  `SELECT encode(png, 'base64') AS base64 FROM "Logo" WHERE "workspaceId" = asked."workspaceId"`,
);

/** As a data URL, so that the portal needs no further request for it. */
export async function readLogoUrl(scope: Scope): Promise<string | null> {
  const [logo] = await scope.ask(LOGO, {});
  return logo ? `data:image/png;base64,${logo.base64.replaceAll('\n', '')}` : null;
}

async function isUsable(png: Buffer): Promise<boolean> {
  if (png.length < 24 || !png.subarray(0, 16).equals(PNG_START)) return false;
  if ([16, 20].map((at) => png.readUInt32BE(at)).some((side) => side < 1 || side > MAX_LOGO_PIXELS))
    return false;
  // A logo that breaks the renderer would fail every release, so it is tried now.
  return renderPdf({ title: '', language: 'en', senderName: '', logo: png, sections: [] }).then(
    () => true,
    () => false,
  );
}

export async function setLogo(scope: Scope, base64: string | null): Promise<void> {
  const png = base64 === null ? null : Buffer.from(base64, 'base64');
  if (png && !(await isUsable(png))) throw new Refusal(reportFailures.logo_unusable);
  await scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await db.logo.deleteMany();
    if (png) await db.logo.createMany({ data: { workspaceId, png } });
    await recordAudit(scope, 'workspace.updated', workspaceId, { fields: ['logo'] });
  });
}
