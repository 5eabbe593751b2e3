import { z } from 'zod';
import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Feature } from '../../../platform/feature.ts';
import { authRouter } from './router.ts';

const dropPassword = {
  inInstallation: ({ db }: InstallationScope, id: string): Promise<unknown> =>
    db.user.updateMany({ where: { id }, data: { passwordHash: null } }),
};

const events = defineEvents({
  'user.created': {
    en: 'created the user {target}',
    de: 'hat das Benutzerkonto {target} angelegt',
    details: z.object({ isOwner: z.boolean(), by: z.string() }).partial(),
    replay: null,
  },
  'user.updated': {
    en: 'edited the user {target}',
    de: 'hat das Benutzerkonto {target} bearbeitet',
    details: changedFields,
    replay: null,
  },
  'user.password_changed': {
    en: 'changed the password of {target}',
    de: 'hat das Passwort von {target} geändert',
    replay: dropPassword,
  },
  'user.password_ended': {
    en: 'ended the password of {target}, which was set before the address was proven',
    de: 'hat das Passwort von {target} beendet, das vor dem Nachweis der Adresse gesetzt wurde',
    replay: dropPassword,
  },
  'user.signed_in': {
    en: 'signed in',
    de: 'hat sich angemeldet',
    details: z.object({ by: z.string().optional() }),
    replay: null,
  },
  'user.passed_first_step': {
    en: 'was asked for a second factor',
    de: 'wurde nach einem zweiten Faktor gefragt',
    details: z.object({ by: z.string().optional() }),
    replay: null,
  },
  'user.signed_out': { en: 'signed out', de: 'hat sich abgemeldet', replay: null },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    auth: typeof events;
  }
}

export const auth = {
  admin: { auth: authRouter },
  duringMaintenance: ['auth.login', 'auth.logout', 'auth.me'],
  events,
  purge: ({ db }, over) => db.session.deleteMany({ where: { expiresAt: over(0) } }),
  leftOutOfBackups: ['Session'],
} satisfies Feature;
