import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { enforceDomain } from './domains.ts';
import { ssoRouter } from './router.ts';

const aboutDomain = z.object({ domain: z.string() });

const events = defineEvents({
  'user.sso_linked': {
    en: 'used single sign-on for the first time',
    de: 'hat Single Sign-on zum ersten Mal verwendet',
    details: z.object({ endsPassword: z.boolean() }),
    replay: {
      async inInstallation({ db }, id, { endsPassword }) {
        if (endsPassword) await db.user.updateMany({ where: { id }, data: { passwordHash: null } });
      },
    },
  },
  'user.sso_unlinked': {
    en: 'parted {target} from their account at the sign-in provider',
    de: 'hat {target} vom Konto beim Anmeldedienst getrennt',
    replay: { inInstallation: ({ db }, userId) => db.ssoIdentity.deleteMany({ where: { userId } }) },
  },
  'installation.sso_required': {
    en: 'required single sign-on for {domain}',
    de: 'hat Single Sign-on für {domain} vorgeschrieben',
    details: aboutDomain,
    replay: { inInstallation: (scope, _ownerId, { domain }) => enforceDomain(scope, domain) },
  },
  'installation.sso_optional': {
    en: 'stopped requiring single sign-on for {domain}',
    de: 'hat die Pflicht zu Single Sign-on für {domain} aufgehoben',
    details: aboutDomain,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    sso: typeof events;
  }
}

export const sso = {
  admin: { sso: ssoRouter },
  duringMaintenance: ['sso.finish', 'sso.start', 'sso.status'],
  events,
} satisfies Feature;
