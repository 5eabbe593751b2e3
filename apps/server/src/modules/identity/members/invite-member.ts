import type { InviteMemberInput, IssuedMemberInvitation } from '@postern/contract/members';
import { createToken, hashToken } from '@postern/guards';
import type { Place } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { entityAt, entityColumns } from './entity.ts';
import { endOfLevel } from './grant-level.ts';
import { memberMailJob } from './mail-job.ts';

const LIFE_MS: number = 7 * 24 * 60 * 60 * 1000;

/** Inviting the same address to the same place again replaces the earlier link. */
export function inviteMember(
  scope: Scope,
  publicUrl: string,
  place: Place,
  {
    email,
    level,
    until,
    byMail,
    invitedById,
  }: Pick<InviteMemberInput, 'email' | 'level' | 'until' | 'byMail'> & { invitedById: string },
): Promise<IssuedMemberInvitation> {
  const token = createToken();
  const offer = {
    level,
    invitedById,
    tokenHash: hashToken(token),
    mail: byMail ? ('queued' as const) : null,
    expiresAt: new Date(Date.now() + LIFE_MS),
  };
  return scope.transact(async (scope) => {
    const entity = entityAt(place);
    const earlier = await scope.db.memberInvitation.findFirst({ where: { ...entity, email } });
    // On record, or a restore would bring its link back.
    if (earlier) await cancelMemberInvitation(scope, earlier.id);
    const { id } = await scope.db.memberInvitation.create({
      data: { ...entityColumns(place), email, endsAt: await endOfLevel(scope, until), ...offer },
    });
    await recordAudit(scope, 'memberInvitation.created', id, { ...entity, level });
    if (byMail) await enqueue(scope, memberMailJob, { memberInvitationId: id });
    return {
      id,
      isMailed: Boolean(byMail),
      url: `${publicUrl}/admin/join#${token}`,
      expiresAt: offer.expiresAt,
    };
  });
}

export function cancelMemberInvitation(scope: Scope, id: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.memberInvitation.delete({ where: { id } });
    await recordAudit(scope, 'memberInvitation.cancelled', id);
  });
}
