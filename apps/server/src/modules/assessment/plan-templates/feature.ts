import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { planTemplatesRouter } from './router.ts';

const events = defineEvents({
  'planTemplate.saved': {
    en: 'saved the plan of {engagementId} as the template {target}',
    de: 'hat den Plan von {engagementId} als Vorlage {target} gespeichert',
    details: z.object({ engagementId: z.string() }),
    replay: null,
  },
  'planTemplate.deleted': {
    en: 'deleted the template {target}',
    de: 'hat die Vorlage {target} gelöscht',
    replay: ({ db }, id) => db.planTemplate.deleteMany({ where: { id } }),
    isPlainDeletion: true,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    planTemplates: typeof events;
  }
}

export const planTemplates = {
  admin: { planTemplates: planTemplatesRouter },
  events,
  names: ({ db }, ids) =>
    db.planTemplate.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } }),
  search: async ({ db }, { among }) =>
    among(await db.planTemplate.findMany({ select: { id: true, name: true } }), 'name'),
} satisfies Feature;
