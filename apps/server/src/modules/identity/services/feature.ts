import { apiKeyRef } from '@postern/contract/services';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { servicesRouter } from './router.ts';

const events = defineEvents({
  'service.created': {
    en: 'registered the service {target}',
    de: 'hat den Dienst {target} angelegt',
    replay: null,
  },
  'service.rotated': {
    en: 'replaced the secret of {target}',
    de: 'hat das Geheimnis von {target} ersetzt',
    details: z.object({ graceHours: z.number() }),
    replay: ({ db }, serviceId) => db.serviceKey.deleteMany({ where: { serviceId } }),
  },
  'service.key_created': {
    en: 'made an API key for {target}',
    de: 'hat einen API-Schlüssel für {target} erstellt',
    details: apiKeyRef,
    replay: null,
  },
  'service.key_revoked': {
    en: 'revoked an API key of {target}',
    de: 'hat einen API-Schlüssel von {target} widerrufen',
    details: apiKeyRef,
    replay: ({ db }, _serviceId, { apiKeyId }) => db.apiKey.deleteMany({ where: { id: apiKeyId } }),
  },
  'service.revoked': {
    en: 'revoked the service {target}',
    de: 'hat den Dienst {target} widerrufen',
    replay: ({ db }, id) => db.service.deleteMany({ where: { id } }),
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    services: typeof events;
  }
}

export const services = {
  admin: { services: servicesRouter },
  events,
} satisfies Feature;
