import { accountStatus } from '@postern/contract/accounts';
import { engagementRef } from '@postern/contract/common';
import { erasedCounts } from '@postern/contract/privacy';
import { z } from 'zod';
import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import { FEW_IDS } from '../../../platform/audit/search.ts';
import { matching } from '../../../platform/db/paging.ts';
import type { Feature } from '../../../platform/feature.ts';
import { accountPrivacyFileRoutes, accountPrivacyRouter } from './privacy-router.ts';
import { accountsRouter } from './router.ts';
import { searchFilter } from './search-terms.ts';
import { wipeAccount } from './wipe-account.ts';

const events = defineEvents({
  'account.created': {
    en: 'created the customer {target} with {credits}',
    de: 'hat das Kundenkonto {target} angelegt (Guthaben: {credits})',
    details: z.object({ amount: z.number() }),
    replay: null,
  },
  'account.updated': {
    en: 'edited the customer {target}',
    de: 'hat das Kundenkonto {target} bearbeitet',
    details: changedFields,
    replay: null,
  },
  'account.status_changed': {
    en: 'set the customer {target} to {status}',
    de: 'hat das Kundenkonto {target} auf {status} gesetzt',
    details: z.object({ status: accountStatus }),
    async replay({ db }, uid, { status }) {
      if (status !== 'active')
        await db.account.updateMany({ where: { uid, status: { not: 'disabled' } }, data: { status } });
    },
    takenBackBy: 'account.status_changed',
  },
  'account.reset_link_issued': {
    en: 'issued a password link for {target}',
    de: 'hat einen Passwort-Link für {target} erstellt',
    replay: null,
  },
  'account.reset_link_ended': {
    en: 'ended the password link of {target}',
    de: 'hat den Passwort-Link von {target} beendet',
    replay: null,
  },
  'account.engagement_tied': {
    en: 'tied the customer {target} to {engagementId}',
    de: 'hat das Kundenkonto {target} mit {engagementId} verknüpft',
    details: engagementRef,
    replay: null,
  },
  'account.engagement_untied': {
    en: 'untied the customer {target} from {engagementId}',
    de: 'hat das Kundenkonto {target} von {engagementId} gelöst',
    details: engagementRef,
    replay: ({ db }, uid, { engagementId }) =>
      db.accountEngagement.deleteMany({ where: { uid, engagementId } }),
  },
  'account.exported': {
    en: 'exported all data on the customer {target}',
    de: 'hat alle Daten zum Kundenkonto {target} exportiert',
    details: z.object({ files: z.number() }),
    replay: null,
  },
  'account.erased': {
    en: 'erased the customer {target}',
    de: 'hat das Kundenkonto {target} gelöscht',
    details: erasedCounts,
    async replay(scope, uid) {
      if (await scope.db.account.count({ where: { uid } })) await wipeAccount(scope, uid);
    },
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    accounts: typeof events;
  }
}

export const accounts = {
  admin: { accounts: { ...accountsRouter, ...accountPrivacyRouter } },
  files: accountPrivacyFileRoutes,
  events,
  async names({ db }, ids) {
    const found = await db.account.findMany({ where: { uid: { in: ids } } });
    return found.map(({ uid, name, erasedAt }) => ({ id: uid, name: erasedAt ? uid : name }));
  },
  async search({ db }, { text }) {
    const found = await db.account.findMany({
      ...FEW_IDS,
      where: {
        OR: [
          matching(text, 'name', 'uid', 'email'),
          ...(/[\p{L}\p{N}]/u.test(text) ? [searchFilter(text)] : []),
        ],
      },
      select: { uid: true },
    });
    return found.map(({ uid }) => ({ id: uid }));
  },
  purge: ({ db }, over) => db.passwordReset.deleteMany({ where: { expiresAt: over(0) } }),
  leftOutOfBackups: ['PasswordReset'],
} satisfies Feature;
