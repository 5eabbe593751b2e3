import { erasedCounts } from '@postern/contract/privacy';
import { changedFields, defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { removeEngagement } from '../candidates/remove-candidates.ts';
import { isHeld, placeHold } from './legal-hold.ts';
import { engagementsRouter } from './router.ts';

const events = defineEvents({
  'engagement.created': {
    en: 'created the engagement {target}',
    de: 'hat den Auftrag {target} angelegt',
    replay: null,
  },
  'engagement.updated': {
    en: 'edited the engagement {target}',
    de: 'hat den Auftrag {target} bearbeitet',
    details: changedFields,
    replay: null,
  },
  'engagement.closed': {
    en: 'closed the engagement {target}',
    de: 'hat den Auftrag {target} abgeschlossen',
    replay: null,
  },
  'engagement.reopened': {
    en: 'reopened the engagement {target}',
    de: 'hat den Auftrag {target} wieder geöffnet',
    replay: null,
  },
  'engagement.deleted': {
    en: 'deleted the engagement {target}',
    de: 'hat den Auftrag {target} gelöscht',
    details: erasedCounts,
    replay: removeEngagement,
    isHeld,
    isPlainDeletion: true,
    // Then it was a copy that deleted it, with a release whose journal did not say so.
    takenBackBy: 'engagement.held',
  },
  'engagement.held': {
    en: 'placed a legal hold on {target}',
    de: 'hat eine Löschsperre für {target} gesetzt',
    replay: placeHold,
    takenBackBy: 'engagement.hold_lifted',
  },
  'engagement.hold_lifted': {
    en: 'lifted the legal hold on {target}',
    de: 'hat die Löschsperre für {target} aufgehoben',
    replay: onlyRemember,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    engagements: typeof events;
  }
}

export const engagements = {
  admin: { engagements: engagementsRouter },
  events,
  async names({ db }, ids) {
    const found = await db.engagement.findMany({ where: { id: { in: ids } } });
    return found.map(({ id, title }) => ({ id, name: title }));
  },
  search: async ({ db }, { among }) => among(await db.engagement.findMany(), 'title', 'companyName'),
} satisfies Feature;
