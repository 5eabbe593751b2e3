import { audience } from '@postern/contract/common';
import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { z } from 'zod';
import { aboutSubject, changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { PLACE_COLUMNS } from '../../../platform/files/personal-data.ts';
import { lossOf, lostWith, ofErased, SUBJECT_NAMES, subjectMatching } from '../../engagements/index.ts';
import { revokeLinksMadeBy } from './made-by.ts';
import { revokeLinks } from './revoke-link.ts';
import { linksRouter } from './router.ts';

const instant = z.string().nullish();

function deleteLink({ db }: Scope, id: string): Promise<unknown> {
  return db.link.deleteMany({ where: { id } });
}

const events = defineEvents({
  'link.issued': {
    en: 'issued a link for {subject}',
    de: 'hat einen Link für {subject} erstellt',
    details: aboutSubject.extend({ audience, expiresAt: instant }),
    replay: null,
  },
  'link.updated': {
    en: 'changed the address of the link for {subject}',
    de: 'hat die Adresse des Links für {subject} geändert',
    details: changedFields,
    replay: null,
  },
  'link.extended': {
    en: 'changed the expiry of the link for {subject}',
    de: 'hat den Ablauf des Links für {subject} geändert',
    details: z.object({ expiresAt: instant }),
    async replay({ db }, id, { expiresAt }) {
      if (!expiresAt) return;
      const OR = [{ expiresAt: null }, { expiresAt: { gt: expiresAt } }];
      await db.link.updateMany({ where: { id, OR }, data: { expiresAt } });
    },
  },
  'link.rotated': {
    en: 'replaced the link for {subject}',
    de: 'hat den Link für {subject} ersetzt',
    details: z.object({ lastOpenedAt: instant, expiresAt: instant }),
    // The new token is in no backup, and a link that nobody holds should not look alive.
    replay: deleteLink,
  },
  'link.revoked': {
    en: 'revoked a link for {subject}',
    de: 'hat einen Link für {subject} widerrufen',
    details: aboutSubject.extend({ audience }),
    replay: deleteLink,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    links: typeof events;
  }
}

export const links = {
  admin: { links: linksRouter },
  events,
  onMemberCutOff: revokeLinksMadeBy,
  onCompanyCutOff: (scope, engagementId) => revokeLinks(scope, { targetId: engagementId }),
  async names({ db }, ids) {
    const found = await db.link.findMany({ where: { id: { in: ids } }, select: SUBJECT_NAMES });
    return found.map(({ id, candidate, engagement }) => ({
      id,
      name: candidate?.name ?? engagement.companyName,
    }));
  },
  search: async ({ db }, search) => [
    ...(await db.link.findMany({ where: subjectMatching(search), ...FEW_IDS })),
    ...search.among(
      await db.link.findMany({ where: { audience: 'company' } }),
      'contactName',
      'contactEmail',
    ),
  ],
  async lossOnDeletion({ db }, subject) {
    const found = await db.link.findMany({
      where: { ...lostWith(subject), OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] },
      select: { ...SUBJECT_NAMES, contactName: true },
    });
    return lossOf(
      'links',
      found.map((link) => link.candidate?.name ?? (link.contactName || link.engagement.companyName)),
    );
  },
  async exportCandidate({ db }, where) {
    const found = await db.link.findMany({
      where,
      omit: { ...PLACE_COLUMNS, targetId: true, tokenHash: true, contactKey: true },
      include: {
        invitation: { select: { status: true, problem: true, updatedAt: true } },
        notice: { select: { status: true, updatedAt: true } },
      },
    });
    return { own: { links: found }, ids: found.map(({ id }) => id) };
  },
  eraseCandidates: async ({ db }, erasure) => ({ links: await db.link.count({ where: ofErased(erasure) }) }),
  purge: ({ db }, over) =>
    db.link.deleteMany({
      where: {
        expiresAt: over(PURGE_AFTER_DAYS.link),
        engagement: { legalHolds: { none: { liftedAt: null } } },
      },
    }),
} satisfies Feature;
