import { engagementRef } from '@postern/contract/common';
import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { isHeld, isHeldAndNotLifted } from '../engagements/legal-hold.ts';
import { lossOf } from './losses.ts';
import { removeCandidates } from './remove-candidates.ts';
import { candidatesRouter } from './router.ts';

async function removeAgain(
  scope: Scope,
  candidateId: string,
  { engagementId }: { engagementId: string },
): Promise<void> {
  if (await scope.db.candidate.count({ where: { id: candidateId } }))
    await removeCandidates(scope, { engagementId, candidateId });
}

const events = defineEvents({
  'candidate.created': {
    en: 'added {target} to {engagementId}',
    de: 'hat {target} zu {engagementId} hinzugefügt',
    details: engagementRef,
    replay: null,
  },
  'candidate.updated': {
    en: 'edited the candidate {target}',
    de: 'hat Kandidat:in {target} bearbeitet',
    details: changedFields,
    replay: null,
  },
  'candidate.deleted': {
    en: 'deleted the candidate {target}',
    de: 'hat Kandidat:in {target} gelöscht',
    details: engagementRef,
    replay: removeAgain,
    isHeld: (scope, _id, { engagementId }) => isHeld(scope, engagementId),
    isPlainDeletion: true,
  },
  'candidate.erased': {
    en: 'erased all data on the candidate {target}',
    de: 'hat alle Daten zu Kandidat:in {target} gelöscht',
    details: engagementRef,
    replay: removeAgain,
    isHeld: (scope, _id, { engagementId }) => isHeldAndNotLifted(scope, engagementId),
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    candidates: typeof events;
  }
}

export const candidates = {
  admin: { candidates: candidatesRouter },
  events,
  names: ({ db }, ids) => db.candidate.findMany({ where: { id: { in: ids } } }),
  search: async ({ db }, { among }) =>
    among(await db.candidate.findMany({ select: { id: true, name: true, email: true } }), 'name', 'email'),
  async lossOnDeletion({ db }, { engagementId, candidateId }) {
    const others = candidateId
      ? []
      : await db.candidate.findMany({ where: { engagementId }, select: { name: true } });
    return lossOf(
      'candidates',
      others.map(({ name }) => name),
    );
  },
} satisfies Feature;
