import { audience } from '@postern/contract/common';
import { z } from 'zod';
import { aboutSubject, changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import type { Feature } from '../../../platform/feature.ts';
import { PLACE_COLUMNS } from '../../../platform/files/personal-data.ts';
import { lossOf, lostWith, ofErased, SUBJECT_NAMES, subjectMatching } from '../../engagements/index.ts';
import { hideDocument } from './release-document.ts';
import { documentFileRoutes, documentsRouter } from './router.ts';

// Older rows do not say whose document it was.
const place = aboutSubject.partial();

const events = defineEvents({
  'document.uploaded': {
    en: 'uploaded the document “{target}” ({subject})',
    de: 'hat das Dokument „{target}“ ({subject}) hochgeladen',
    details: aboutSubject.extend({ size: z.number() }),
    replay: null,
  },
  'document.updated': {
    en: 'renamed the document “{target}” ({subject})',
    de: 'hat das Dokument „{target}“ ({subject}) umbenannt',
    details: place.extend(changedFields.shape),
    replay: null,
  },
  'document.released': {
    en: 'released “{target}” ({subject}) to {audience}',
    de: 'hat „{target}“ ({subject}) für {audience} freigegeben',
    details: place.extend({ audience }),
    replay: null,
  },
  'document.withdrawn': {
    en: 'withdrew “{target}” ({subject}) from {audience}',
    de: 'hat „{target}“ ({subject}) für {audience} zurückgezogen',
    details: place.extend({ audience }),
    replay: (scope, id, from) => hideDocument(scope, id, from.audience),
  },
  'document.deleted': {
    en: 'deleted the document {target} ({subject})',
    de: 'hat das Dokument {target} ({subject}) gelöscht',
    details: place,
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
    const found = await db.document.findMany({
      where: { id: { in: ids } },
      select: { ...SUBJECT_NAMES, title: true },
    });
    return found.map(({ id, title, candidate, engagement }) => ({
      id,
      name: title,
      subject: candidate?.name ?? engagement.title,
    }));
  },
  search: async ({ db }, search) => [
    ...(await db.document.findMany({ where: subjectMatching(search), ...FEW_IDS })),
    ...search.among(await db.document.findMany({ select: { id: true, title: true } }), 'title'),
  ],
  async lossOnDeletion({ db }, subject) {
    const found = await db.document.findMany({
      where: lostWith(subject),
      select: { ...SUBJECT_NAMES, title: true },
    });
    return lossOf(
      'documents',
      found.map(({ title, candidate }) =>
        candidate && !subject.candidateId ? `${title} (${candidate.name})` : title,
      ),
    );
  },
  async exportCandidate({ db }, where) {
    const found = await db.document.findMany({ where, omit: PLACE_COLUMNS });
    return { own: { documents: found }, files: found, ids: found.map(({ id }) => id) };
  },
  eraseCandidates: async ({ db }, erasure) => ({
    documents: await db.document.count({ where: ofErased(erasure) }),
  }),
} satisfies Feature;
