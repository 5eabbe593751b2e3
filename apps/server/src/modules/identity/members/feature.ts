import { level } from '@postern/contract/common';
import { entityRef } from '@postern/contract/members';
import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { atLeast, LEVELS } from '@postern/guards';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { joinRouter } from './join-router.ts';
import { nameInvitations } from './name-invitations.ts';
import { endMembership } from './remove-member.ts';
import { membersRouter } from './router.ts';

function deleteInvitation({ db }: Scope, id: string): Promise<unknown> {
  return db.memberInvitation.deleteMany({ where: { id } });
}

const events = defineEvents({
  'member.granted': {
    en: 'gave {target} the level {level} on {entityId}',
    de: 'hat {target} die Stufe {level} für {entityId} gegeben',
    details: entityRef.extend({ level }),
    replay: ({ db }, userId, granted) => {
      const higher = LEVELS.filter((held) => !atLeast(granted.level, held));
      const where = { userId, entityId: granted.entityId, level: { in: higher } };
      return db.permission.updateMany({ where, data: { level: granted.level } });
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
  events,
  names: nameInvitations,
  search: async ({ db }, { among }) => among(await db.memberInvitation.findMany(), 'email'),
  purge: ({ db }, over) =>
    db.memberInvitation.deleteMany({ where: { expiresAt: over(PURGE_AFTER_DAYS.memberInvitation) } }),
} satisfies Feature;
