import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { hasFactor } from '../auth/way-in.ts';
import { factorsRouter } from './router.ts';

const rows = z.object({ ids: z.array(z.string()) });
const removal = rows.extend({ keepsFactor: z.boolean().optional() });

/** A factor that is newer than the backup is lost, and the password that it guarded must not open alone. */
async function endUnguardedPassword(scope: InstallationScope, id: string): Promise<void> {
  if (await hasFactor(scope, id)) return;
  await scope.db.user.updateMany({
    where: { id, passwordHash: { not: null } },
    data: { passwordHash: null },
  });
}

function deleteCodes(
  { db }: InstallationScope,
  userId: string,
  { ids }: z.infer<typeof rows>,
): Promise<unknown> {
  return db.recoveryCode.deleteMany({ where: { userId, id: { in: ids } } });
}

const events = defineEvents({
  'user.confirmed': {
    en: 'confirmed who they are',
    de: 'hat die eigene Identität bestätigt',
    details: z.object({ by: z.string() }),
    replay: null,
  },
  'user.passkey_added': {
    en: 'added a passkey',
    de: 'hat einen Passkey hinzugefügt',
    replay: { inInstallation: endUnguardedPassword },
  },
  'user.passkey_removed': {
    en: 'removed a passkey of {target}',
    de: 'hat einen Passkey von {target} entfernt',
    details: removal,
    replay: {
      async inInstallation(scope, userId, { ids, keepsFactor }) {
        await scope.db.passkey.deleteMany({ where: { userId, id: { in: ids } } });
        if (keepsFactor) await endUnguardedPassword(scope, userId);
      },
    },
  },
  'user.authenticator_added': {
    en: 'added an authenticator app',
    de: 'hat eine Authenticator-App hinzugefügt',
    replay: { inInstallation: endUnguardedPassword },
  },
  'user.authenticator_removed': {
    en: 'removed the authenticator app of {target}',
    de: 'hat die Authenticator-App von {target} entfernt',
    details: removal,
    replay: {
      async inInstallation(scope, userId, { ids, keepsFactor }) {
        await scope.db.authenticator.deleteMany({ where: { userId, id: { in: ids } } });
        if (keepsFactor) await endUnguardedPassword(scope, userId);
      },
    },
  },
  'user.recovery_codes_made': {
    en: 'got recovery codes',
    de: 'hat Wiederherstellungscodes erhalten',
    replay: null,
  },
  'user.recovery_code_used': {
    en: 'used a recovery code',
    de: 'hat einen Wiederherstellungscode verwendet',
    details: rows,
    replay: { inInstallation: deleteCodes },
  },
  'user.recovery_codes_ended': {
    en: 'ended the recovery codes of {target}',
    de: 'hat die Wiederherstellungscodes von {target} ungültig gemacht',
    details: rows,
    replay: { inInstallation: deleteCodes },
  },
  // Each factor has its own event, which a restore repeats.
  'user.factors_removed': {
    en: 'removed all second factors of {target}',
    de: 'hat alle zweiten Faktoren von {target} entfernt',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    factors: typeof events;
  }
}

export const factors = {
  admin: { factors: factorsRouter },
  // The owner has to get in to end the maintenance.
  duringMaintenance: ['status', 'beginLogin', 'login', 'beginConfirm', 'confirm', 'giveUp']
    .concat('beginPasskey', 'addPasskey', 'beginAuthenticator', 'addAuthenticator')
    .map((name) => `factors.${name}`),
  events,
  purge: ({ db }, over) => db.factorChallenge.deleteMany({ where: { expiresAt: over(0) } }),
  leftOutOfBackups: ['FactorChallenge'],
} satisfies Feature;
