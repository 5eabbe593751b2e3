import { z } from 'zod';
import { aboutSubject, changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import type { Feature } from '../../../platform/feature.ts';
import { PLACE_COLUMNS } from '../../../platform/files/personal-data.ts';
import { lossOf, lostWith, ofErased, SUBJECT_NAMES, subjectMatching } from '../../engagements/index.ts';
import { removeNote } from './delete-note.ts';
import { notesRouter } from './router.ts';
import { changeNote } from './update-note.ts';

const sharing = { sharedWithCompany: z.boolean().optional(), sharedWithCandidate: z.boolean().optional() };

function ifEnded(shared: boolean | undefined): false | undefined {
  return shared === false ? false : undefined;
}

const events = defineEvents({
  'note.created': {
    en: 'wrote a note on {subject}',
    de: 'hat eine Notiz zu {subject} geschrieben',
    details: aboutSubject.extend(sharing),
    replay: null,
  },
  'note.updated': {
    en: 'edited a note on {subject}',
    de: 'hat eine Notiz zu {subject} bearbeitet',
    details: changedFields.extend(sharing),
    async replay(scope, id, { sharedWithCompany, sharedWithCandidate }) {
      const note = await scope.db.note.findUnique({ where: { id } });
      if (note && [sharedWithCompany, sharedWithCandidate].includes(false))
        await changeNote(scope, note, {
          sharedWithCompany: ifEnded(sharedWithCompany),
          sharedWithCandidate: ifEnded(sharedWithCandidate),
        });
    },
  },
  'note.deleted': {
    en: 'deleted a note on {subject}',
    de: 'hat eine Notiz zu {subject} gelöscht',
    details: aboutSubject.partial(),
    replay: removeNote,
    isPlainDeletion: true,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    notes: typeof events;
  }
}

export const notes = {
  admin: { notes: notesRouter },
  events,
  async names({ db }, ids) {
    const found = await db.note.findMany({ where: { id: { in: ids } }, select: SUBJECT_NAMES });
    return found.map(({ id, candidate, engagement }) => ({ id, name: candidate?.name ?? engagement.title }));
  },
  search: ({ db }, search) => db.note.findMany({ where: subjectMatching(search), ...FEW_IDS }),
  lossOnDeletion: async ({ db }, subject) =>
    lossOf('notes', await db.note.count({ where: lostWith(subject) })),
  async exportCandidate({ db }, where) {
    const found = await db.note.findMany({ where, omit: { ...PLACE_COLUMNS, authorId: true } });
    return { own: { notes: found }, ids: found.map(({ id }) => id) };
  },
  eraseCandidates: async ({ db }, erasure) => ({ notes: await db.note.count({ where: ofErased(erasure) }) }),
} satisfies Feature;
