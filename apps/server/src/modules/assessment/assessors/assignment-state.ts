import { type Assignment, INVITATION_DAYS } from '@postern/contract/assessors';
import type { Assignment as Row } from '../../../generated/prisma/client.ts';
import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const LINK_LIFE_MS: number = INVITATION_DAYS * 24 * 60 * 60 * 1000;

/** A filter for assignments that have not ended. */
export function notEnded(): { endsAt: { gt: Date } } {
  return { endsAt: { gt: new Date() } };
}

/** Like a member's invitation, a link is only as good as its sender's own right. */
export async function isLinkOpen(scope: Scope, row: Row): Promise<boolean> {
  const deadlineMs = Math.min(row.endsAt.getTime(), row.invitedAt.getTime() + LINK_LIFE_MS);
  if (!row.tokenHash || deadlineMs <= Date.now()) return false;
  const isEnabled = await scope.db.user.count({ where: { id: row.invitedById, disabledAt: null } });
  const reach = await reachOf(scope, row.invitedById, 'admin');
  return isEnabled > 0 && reach.covers({ ...row, candidateId: null });
}

export async function stateOf(scope: Scope, row: Row): Promise<Assignment['state']> {
  if (row.endsAt <= new Date()) return 'ended';
  if (row.userId) return 'active';
  return (await isLinkOpen(scope, row)) ? 'invited' : 'link_dead';
}
