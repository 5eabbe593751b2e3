import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { endAssignmentsOf, endBy, withdrawLink } from './change-assignment.ts';
import { eraseAssessor } from './erase-assessor.ts';
import { findAssessorInvitation } from './find-invitation.ts';
import { ASSESSOR_NAME, nameOfAssessor } from './list-assignments.ts';
import { assessorMailJob } from './mail-job.ts';
import { assessorsRouter } from './router.ts';

const place = z.object({ engagementId: z.string() });
const terms = place.extend({ endsAt: z.string(), isModerator: z.boolean() });

async function narrowTo(
  scope: Scope,
  id: string,
  { endsAt, isModerator }: z.infer<typeof terms>,
): Promise<void> {
  await endBy(scope, id, new Date(endsAt));
  if (!isModerator)
    await scope.db.assignment.updateMany({ where: { id, isModerator: true }, data: { isModerator } });
}

const events = defineEvents({
  'assignment.created': {
    en: 'invited {target} to assess in {engagementId}',
    de: 'hat {target} als Beobachter:in zu {engagementId} eingeladen',
    details: terms,
    // A second invitation replaces the first one's link and terms.
    replay: async (scope, id, details) => {
      await withdrawLink(scope, id);
      await narrowTo(scope, id, details);
    },
  },
  'assignment.accepted': {
    en: 'accepted the invitation to assess in {engagementId}',
    de: 'hat die Einladung als Beobachter:in zu {engagementId} angenommen',
    details: place,
    replay: withdrawLink,
  },
  'assignment.changed': {
    en: 'changed the assignment of {target} in {engagementId}',
    de: 'hat den Einsatz von {target} in {engagementId} geändert',
    details: terms,
    replay: narrowTo,
  },
  'assignment.ended': {
    en: 'ended the assignment of {target} in {engagementId}',
    de: 'hat den Einsatz von {target} in {engagementId} beendet',
    details: place,
    replay: async (scope, id, _details, at) => {
      await withdrawLink(scope, id);
      await endBy(scope, id, at);
    },
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    assessors: typeof events;
  }
}

export const assessors = {
  admin: { assessors: assessorsRouter },
  events,
  jobs: [assessorMailJob],
  async names({ db }, ids) {
    const rows = await db.assignment.findMany({ where: { id: { in: ids } }, include: ASSESSOR_NAME });
    return rows.map((row) => ({ id: row.id, name: nameOfAssessor(row) }));
  },
  search: async ({ db }, { among }) => among(await db.assignment.findMany(), 'email'),
  findInvitation: findAssessorInvitation,
  eraseUser: eraseAssessor,
  onMemberRemoved: endAssignmentsOf,
  // Someone who never joined has no account, so nothing else would remove their address.
  purge: ({ db }, over) =>
    db.assignment.deleteMany({ where: { userId: null, endsAt: over(PURGE_AFTER_DAYS.memberInvitation) } }),
} satisfies Feature;
