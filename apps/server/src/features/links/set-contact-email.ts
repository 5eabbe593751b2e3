import type { Scope } from '../../db/scope.ts';
import { fieldsOf, recordAudit } from '../audit/record-audit.ts';

export function setContactEmail(scope: Scope, linkId: string, contactEmail: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.link.update({ where: { id: linkId }, data: { contactEmail } });
    await recordAudit(scope, 'link.updated', linkId, fieldsOf({ contactEmail }));
  });
}
