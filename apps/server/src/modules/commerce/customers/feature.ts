import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { customerFileRoutes, customerRouter } from './router.ts';
import { signInsRouter } from './staff-router.ts';

const forgotten = z.object({ count: z.number() });

const events = defineEvents({
  'account.password_changed': {
    en: 'stored a new password for the customer {target}',
    de: 'hat ein neues Passwort für das Kundenkonto {target} gespeichert',
    replay: async ({ db }, uid) => {
      await db.account.updateMany({ where: { uid }, data: { passwordHash: null } });
      await db.passwordReset.deleteMany({ where: { uid } });
    },
  },
  'account.block_lifted': {
    en: 'lifted the sign-in block on {target}',
    de: 'hat die Anmeldesperre für {target} aufgehoben',
    details: forgotten,
    replay: null,
  },
  'workspace.block_lifted': {
    en: 'lifted the sign-in block on an IP address',
    de: 'hat die Anmeldesperre für eine IP-Adresse aufgehoben',
    details: forgotten,
    replay: null,
  },
  'installation.block_lifted': {
    en: 'lifted the sign-in block on an IP address, for all workspaces',
    de: 'hat die Anmeldesperre für eine IP-Adresse in allen Arbeitsbereichen aufgehoben',
    details: forgotten,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    customers: typeof events;
  }
}

export const customers = {
  admin: { signIns: signInsRouter },
  portal: { customer: customerRouter },
  files: customerFileRoutes,
  events,
  async purge({ db }, over) {
    await db.customerSession.deleteMany({ where: { expiresAt: over(PURGE_AFTER_DAYS.customerSession) } });
    await db.failedSignIn.deleteMany({ where: { createdAt: over(PURGE_AFTER_DAYS.failedSignIn) } });
  },
  leftOutOfBackups: ['CustomerSession'],
} satisfies Feature;
