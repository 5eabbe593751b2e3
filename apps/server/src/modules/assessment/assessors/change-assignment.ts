import type { ChangeAssignmentInput } from '@postern/contract/assessors';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { refuseUnlessAsSeen } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { notEnded } from './assignment-state.ts';
import { resolveUntil } from './resolve-until.ts';

export function changeAssignment(
  scope: Scope,
  { assignmentId: id, until, moderator, seen }: ChangeAssignmentInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.lock('Assignment', { id });
    const stored = await scope.db.assignment.findUniqueOrThrow({ where: { id } });
    refuseUnlessAsSeen({ endsAt: stored.endsAt.toISOString() }, seen);
    const { engagementId, endsAt, isModerator } = await scope.db.assignment.update({
      where: { id },
      data: {
        endsAt: until === undefined ? undefined : await resolveUntil(scope, until),
        isModerator: moderator,
      },
    });
    await recordAudit(scope, 'assignment.changed', id, {
      engagementId,
      endsAt: endsAt.toISOString(),
      isModerator,
    });
  });
}

/** Brings the end forward, and never puts it off. */
export function endBy({ db }: Scope, id: string, endsAt: Date): Promise<unknown> {
  return db.assignment.updateMany({ where: { id, endsAt: { gt: endsAt } }, data: { endsAt } });
}

export function withdrawLink({ db }: Scope, id: string): Promise<unknown> {
  return db.assignment.updateMany({ where: { id, tokenHash: { not: null } }, data: { tokenHash: null } });
}

/** What they have rated stays. */
export function endAssignment(scope: Scope, id: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId } = await scope.db.assignment.findUniqueOrThrow({ where: { id } });
    await endBy(scope, id, new Date());
    await withdrawLink(scope, id);
    await recordAudit(scope, 'assignment.ended', id, { engagementId });
  });
}

export async function endAssignmentsOf(scope: Scope, userId: string): Promise<void> {
  const email = (await scope.db.user.findFirst({ where: { id: userId } }))?.email ?? '';
  const held = await scope.db.assignment.findMany({ where: { OR: [{ userId }, { email }], ...notEnded() } });
  for (const { id } of held) await endAssignment(scope, id);
}
