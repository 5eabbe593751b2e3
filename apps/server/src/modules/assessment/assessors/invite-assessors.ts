import {
  assessorFailures,
  type InviteAssessorInput,
  type InviteAssessorsInput,
  type InvitedAssessor,
  MAX_ASSESSORS,
} from '@postern/contract/assessors';
import { createToken, hashToken } from '@postern/guards';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { assessorMailJob } from './mail-job.ts';
import { resolveUntil } from './resolve-until.ts';

interface Sender {
  id: string;
  publicUrl: string;
}

/** Inviting an address again renews its assignment and replaces its link. A member is assigned at once. */
export function inviteAssessor(
  scope: Scope,
  sender: Sender,
  { engagementId, email, name, moderator, until, byMail }: InviteAssessorInput,
): Promise<InvitedAssessor> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await scope.lock('Engagement', { id: engagementId });
    if ((await db.assignment.count({ where: { engagementId, email: { not: email } } })) >= MAX_ASSESSORS)
      throw new Refusal(assessorFailures.too_many_assessors);

    const token = createToken();
    const member = await db.user.findFirst({ where: { email } });
    const offer = {
      userId: member?.id,
      endsAt: await resolveUntil(scope, until),
      tokenHash: hashToken(token),
      provesAddress: false,
      invitedById: sender.id,
      invitedAt: new Date(),
      mail: byMail ? ('queued' as const) : null,
    };
    const { id, userId, endsAt, isModerator } = await db.assignment.upsert({
      where: { engagementId_email: { engagementId, email } },
      create: {
        workspaceId,
        engagementId,
        email,
        name: name ?? '',
        isModerator: moderator ?? false,
        ...offer,
      },
      update: { name, isModerator: moderator, ...offer },
    });
    await recordAudit(scope, 'assignment.created', id, {
      engagementId,
      endsAt: endsAt.toISOString(),
      isModerator,
    });
    if (byMail) await enqueue(scope, assessorMailJob, { assignmentId: id });
    return { id, email, url: `${sender.publicUrl}/admin/join#${token}`, hasJoined: userId !== null };
  });
}

/** All are invited, or none. */
export function inviteAssessors(
  scope: Scope,
  sender: Sender,
  { people, ...terms }: InviteAssessorsInput,
): Promise<InvitedAssessor[]> {
  return scope.transact(async (scope) => {
    const invited: InvitedAssessor[] = [];
    for (const person of people) invited.push(await inviteAssessor(scope, sender, { ...terms, ...person }));
    return invited;
  });
}
