import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function setContactEmail(scope: Scope, linkId: string, contactEmail: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.link.update({ where: { id: linkId }, data: { contactEmail } });
    await recordAudit(scope, 'link.updated', linkId, fieldsOf({ contactEmail }));
  });
}
