import { level } from '@postern/contract/common';
import { entityRef } from '@postern/contract/members';
import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { atLeast, LEVELS } from '@postern/guards';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { joinRouter } from './join-router.ts';
import { memberMailJob } from './mail-job.ts';
import { nameInvitations } from './name-invitations.ts';
import { endMembership } from './remove-member.ts';
import { membersRouter } from './router.ts';

function deleteInvitation({ db }: Scope, id: string): Promise<unknown> {
  return db.memberInvitation.deleteMany({ where: { id } });
}

const granted = entityRef.extend({ level });

function lowerTo(
  { db }: Scope,
  userId: string,
  { entityId, level }: z.infer<typeof granted>,
): Promise<unknown> {
  const higher = LEVELS.filter((held) => !atLeast(level, held));
  return db.permission.updateMany({ where: { userId, entityId, level: { in: higher } }, data: { level } });
}

const events = defineEvents({
  'member.granted': {
    en: 'gave {target} the level {level} on {entityId}',
    de: 'hat {target} die Stufe {level} für {entityId} gegeben',
    details: granted,
    replay: lowerTo,
  },
  'member.granted_until': {
    en: 'gave {target} the level {level} on {entityId}, with an end date',
    de: 'hat {target} befristet die Stufe {level} für {entityId} gegeben',
    details: granted.extend({ endsAt: z.string() }),
    replay: async (scope, userId, { endsAt, ...grant }) => {
      await lowerTo(scope, userId, grant);
      const where = { userId, entityId: grant.entityId, OR: [{ endsAt: null }, { endsAt: { gt: endsAt } }] };
      await scope.db.permission.updateMany({ where, data: { endsAt } });
    },
  },
  'member.grant_removed': {
    en: 'ended the access of {target} to {entityId}',
    de: 'hat {target} den Zugriff auf {entityId} entzogen',
    details: entityRef,
    replay: ({ db }, userId, { entityId }) => db.permission.deleteMany({ where: { userId, entityId } }),
  },
  'member.removed': {
    en: 'removed the member {target}',
    de: 'hat das Mitglied {target} entfernt',
    details: z.object({ grants: z.number() }),
    replay: endMembership,
  },
  'memberInvitation.created': {
    en: 'invited {target} to {entityId}',
    de: 'hat {target} zu {entityId} eingeladen',
    details: entityRef.extend({ level }),
    replay: null,
  },
  'memberInvitation.accepted': {
    en: 'accepted their invitation',
    de: 'hat die eigene Einladung angenommen',
    replay: deleteInvitation,
  },
  'memberInvitation.cancelled': {
    en: 'cancelled the invitation {target}',
    de: 'hat die Einladung {target} zurückgezogen',
    replay: deleteInvitation,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    members: typeof events;
  }
}

export const members = {
  admin: { members: membersRouter, join: joinRouter },
  jobs: [memberMailJob],
  events,
  names: nameInvitations,
  search: async ({ db }, { among }) => among(await db.memberInvitation.findMany(), 'email'),
  purge: ({ db }, over) =>
    db.memberInvitation.deleteMany({ where: { expiresAt: over(PURGE_AFTER_DAYS.memberInvitation) } }),
} satisfies Feature;
