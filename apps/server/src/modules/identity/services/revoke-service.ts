import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeMember } from '../members/remove-member.ts';

/** Its keys and levels go. Its user stays, so that its notes and audit entries keep their author. */
export function revokeService(scope: Scope, serviceId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await removeMember(scope, { userId: serviceId });
    await scope.db.service.delete({ where: { id: serviceId } });
    await recordAudit(scope, 'service.revoked', serviceId);
  });
}
