import type { IssuedCredential, RotateServiceInput } from '@postern/contract/services';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { issueKey } from './issue-key.ts';

const HOUR_MS = 3_600_000;

/** At most two credentials work afterwards: the new one and, for `graceHours`, the one it replaces. */
export function rotateService(
  scope: Scope,
  { serviceId, graceHours }: RotateServiceInput,
): Promise<IssuedCredential> {
  return scope.transact(async (scope) => {
    const { db } = scope;
    // Two rotations must not both leave a key without an end.
    await scope.lock('Service', { id: serviceId });
    await db.serviceKey.deleteMany({
      where: { serviceId, ...(graceHours > 0 && { expiresAt: { not: null } }) },
    });
    const expiresAt = new Date(Date.now() + graceHours * HOUR_MS);
    await db.serviceKey.updateMany({ where: { serviceId }, data: { expiresAt } });
    await recordAudit(scope, 'service.rotated', serviceId, { graceHours });
    return issueKey(scope, serviceId);
  });
}
