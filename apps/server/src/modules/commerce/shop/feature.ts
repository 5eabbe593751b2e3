import { shopSettings } from '@postern/contract/shop';
import { z } from 'zod';
import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import type { Feature } from '../../../platform/feature.ts';
import { lossOf } from '../../engagements/index.ts';
import { forgetTitle, removeOffer } from './bought-offers.ts';
import { countDossiersWith, removeFromDossiers } from './remove-from-dossiers.ts';
import { offerFileRoutes, offersRouter, shopRouter } from './router.ts';

const events = defineEvents({
  'offer.created': {
    en: 'offered “{target}” to {uid}',
    de: 'hat {uid} „{target}“ angeboten',
    details: z.object({ uid: z.string(), price: z.number() }),
    replay: null,
  },
  'offer.updated': {
    en: 'edited the offer “{target}” to {uid}',
    de: 'hat das Angebot „{target}“ an {uid} bearbeitet',
    details: changedFields.extend({ uid: z.string(), price: z.number().optional() }),
    replay: null,
  },
  'offer.withdrawn': {
    en: 'withdrew an offer to {uid}',
    de: 'hat ein Angebot an {uid} zurückgezogen',
    details: z.object({ uid: z.string() }),
    replay: ({ db }, id) => db.offer.deleteMany({ where: { id } }),
    isPlainDeletion: true,
  },
  'offer.renamed_after_purchase': {
    en: 'renamed “{target}”, which {uid} had bought',
    de: 'hat „{target}“ umbenannt, das {uid} gekauft hatte',
    details: z.object({ uid: z.string() }),
    replay: forgetTitle,
  },
  'offer.removed_after_purchase': {
    en: 'removed a document that {uid} had bought',
    de: 'hat ein Dokument entfernt, das {uid} gekauft hatte',
    details: z.object({ uid: z.string() }),
    replay: removeOffer,
  },
  'workspace.prices_changed': {
    en: 'changed the prices',
    de: 'hat die Preise geändert',
    details: shopSettings,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    shop: typeof events;
  }
}

export const shop = {
  admin: { offers: offersRouter, shop: shopRouter },
  files: offerFileRoutes,
  events,
  async names({ db }, ids) {
    const found = await db.offer.findMany({ where: { id: { in: ids } }, select: { id: true, title: true } });
    return found.map(({ id, title }) => ({ id, name: title }));
  },
  async search({ db }, { among, foundIds }) {
    const offers = await db.offer.findMany({ select: { id: true, uid: true, title: true } });
    return [
      ...among(offers, 'title'),
      ...offers.filter(({ uid }) => foundIds.includes(uid)).slice(-FEW_IDS.take),
    ];
  },
  lossOnDeletion: async (scope, subject) => lossOf('dossiers', await countDossiersWith(scope, subject)),
  eraseCandidates: async (scope, erasure) => ({ dossiers: await removeFromDossiers(scope, erasure) }),
} satisfies Feature;
