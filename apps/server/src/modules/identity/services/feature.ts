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
