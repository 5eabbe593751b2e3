import { reportFailures } from '@postern/contract/reports';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { isUsablePng } from '../look/check-picture.ts';

export async function readLogo({ db }: Scope): Promise<Uint8Array | undefined> {
  return (await db.logo.findFirst())?.png;
}

export async function setLogo(scope: Scope, base64: string | null): Promise<void> {
  const png = base64 === null ? null : Buffer.from(base64, 'base64');
  if (png && !(await isUsablePng(png))) throw new Refusal(reportFailures.logo_unusable);
  await scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await db.logo.deleteMany();
    if (png) await db.logo.createMany({ data: { workspaceId, png } });
    await recordAudit(scope, 'workspace.updated', workspaceId, { fields: ['logo'] });
  });
}
