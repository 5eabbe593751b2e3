import type { RequireCodeInput } from '@postern/contract/links';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

async function forgetCodes({ db }: Scope, linkId: string): Promise<void> {
  await db.linkCode.deleteMany({ where: { linkId } });
  await db.confirmedBrowser.deleteMany({ where: { linkId } });
}

/** For a link that is kept when its address changes: a code from the old one has shown nothing about who holds it. */
export async function askForCodeAgain(scope: Scope, { candidateId }: Subject): Promise<void> {
  if (!candidateId) return;
  for (const { id } of await scope.db.link.findMany({ where: { candidateId, requireCode: true } })) {
    await forgetCodes(scope, id);
    await recordAudit(scope, 'link.readdressed', id);
  }
}

/** Keeps the token. Lifting the code forgets every browser, so that none counts if it is required again. */
export function setRequireCode(
  scope: Scope,
  { linkId, requireCode }: RequireCodeInput,
): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    await scope.db.link.update({ where: { id: linkId }, data: { requireCode } });
    if (!requireCode) await forgetCodes(scope, linkId);
    await recordAudit(scope, requireCode ? 'link.code_required' : 'link.code_lifted', linkId);
    return { id: linkId };
  });
}
