import { audience } from '@postern/contract/common';
import { z } from 'zod';
import { aboutSubject, changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/names.ts';
import { matching } from '../../../platform/db/paging.ts';
import type { Feature } from '../../../platform/feature.ts';
import { PLACE_COLUMNS } from '../../../platform/files/personal-data.ts';
import { ofErased, subjectMatching } from '../../engagements/index.ts';
import { hideDocument } from './release-document.ts';
import { documentFileRoutes, documentsRouter } from './router.ts';

const events = defineEvents({
  'document.uploaded': {
    en: 'uploaded the document “{target}”',
    de: 'hat das Dokument „{target}“ hochgeladen',
    details: aboutSubject.extend({ size: z.number() }),
    replay: null,
  },
  'document.updated': {
    en: 'renamed the document “{target}”',
    de: 'hat das Dokument „{target}“ umbenannt',
    details: changedFields,
    replay: null,
  },
  'document.released': {
    en: 'released “{target}” to {audience}',
    de: 'hat „{target}“ für {audience} freigegeben',
    details: z.object({ audience }),
    replay: null,
  },
  'document.withdrawn': {
    en: 'withdrew “{target}” from {audience}',
    de: 'hat „{target}“ für {audience} zurückgezogen',
    details: z.object({ audience }),
    replay: (scope, id, from) => hideDocument(scope, id, from.audience),
  },
  'document.deleted': {
    en: 'deleted the document {target}',
    de: 'hat das Dokument {target} gelöscht',
    replay: ({ db }, id) => db.document.deleteMany({ where: { id } }),
    isPlainDeletion: true,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    documents: typeof events;
  }
}

export const documents = {
  admin: { documents: documentsRouter },
  files: documentFileRoutes,
  events,
  async names({ db }, ids) {
    const found = await db.document.findMany({ where: { id: { in: ids } } });
    return found.map(({ id, title }) => ({ id, name: title }));
  },
  search: ({ db }, text) =>
    db.document.findMany({ where: { OR: [subjectMatching(text), matching(text, 'title')] }, ...FEW_IDS }),
  async exportCandidate({ db }, where) {
    const found = await db.document.findMany({ where, omit: PLACE_COLUMNS });
    return { own: { documents: found }, files: found, ids: found.map(({ id }) => id) };
  },
  eraseCandidates: async ({ db }, erasure) => ({
    documents: await db.document.count({ where: ofErased(erasure) }),
  }),
} satisfies Feature;
