import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { wipeUser } from './erase-user.ts';
import { usersRouter } from './router.ts';

const events = defineEvents({
  'user.disabled': {
    en: 'disabled the user {target}',
    de: 'hat das Benutzerkonto {target} deaktiviert',
    replay: {
      inInstallation: ({ db }, id, _details, disabledAt) =>
        db.user.updateMany({ where: { id }, data: { disabledAt } }),
    },
  },
  'user.erased': {
    en: 'erased the user {target}',
    de: 'hat das Benutzerkonto {target} gelöscht',
    replay: { inInstallation: wipeUser },
  },
  'user.enabled': {
    en: 'enabled the user {target}',
    de: 'hat das Benutzerkonto {target} aktiviert',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    users: typeof events;
  }
}

export const users = {
  admin: { installation: usersRouter },
  events,
} satisfies Feature;
