import { audience } from '@postern/contract/common';
import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { z } from 'zod';
import { aboutSubject, defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { exportReads } from './list-reads.ts';
import { linkReadsRouter, readsRouter, seenRouter } from './router.ts';

const events = defineEvents({
  'link.read': {
    en: 'noted that something was read for the first time with the link for {subject}',
    de: 'hat vermerkt, dass mit dem Link für {subject} etwas zum ersten Mal gelesen wurde',
    details: aboutSubject.extend({
      audience,
      reportId: z.string().nullable(),
      documentId: z.string().nullable(),
      confirmed: z.boolean(),
    }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    reads: typeof events;
  }
}

export const reads = {
  admin: { links: linkReadsRouter, reads: readsRouter },
  portal: { access: seenRouter },
  events,
  exportCandidate: async (scope, candidate) => ({ sections: { reads: await exportReads(scope, candidate) } }),
  async eraseCandidates({ db }, { engagementId, candidateId }) {
    if (!candidateId) {
      await db.read.deleteMany({ where: { engagementId } });
      return {};
    }
    for (const { id, withheldIds } of await db.read.findMany({
      where: { engagementId, withheldIds: { has: candidateId } },
    }))
      await db.read.update({
        where: { id },
        data: { withheldIds: withheldIds.filter((one) => one !== candidateId) },
      });
    return {};
  },
  purge: ({ db }, over) =>
    db.read.deleteMany({
      where: { at: over(PURGE_AFTER_DAYS.read), engagement: { legalHolds: { none: { liftedAt: null } } } },
    }),
} satisfies Feature;
