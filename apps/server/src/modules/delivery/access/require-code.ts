import type { RequireCodeInput } from '@postern/contract/links';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Keeps the token. Lifting the code forgets every browser, so that none counts if it is required again. */
export function setRequireCode(
  scope: Scope,
  { linkId, requireCode }: RequireCodeInput,
): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    await scope.db.link.update({ where: { id: linkId }, data: { requireCode } });
    if (!requireCode) {
      await scope.db.linkCode.deleteMany({ where: { linkId } });
      await scope.db.confirmedBrowser.deleteMany({ where: { linkId } });
    }
    await recordAudit(scope, requireCode ? 'link.code_required' : 'link.code_lifted', linkId);
    return { id: linkId };
  });
}
