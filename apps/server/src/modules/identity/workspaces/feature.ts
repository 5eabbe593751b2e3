import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { workspacesRouter } from './router.ts';

const events = defineEvents({
  'workspace.created': {
    en: 'created the workspace {target}',
    de: 'hat den Arbeitsbereich {target} angelegt',
    replay: null,
  },
  'workspace.updated': {
    en: 'changed the workspace’s settings',
    de: 'hat die Einstellungen des Arbeitsbereichs geändert',
    details: changedFields,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    workspaces: typeof events;
  }
}

export const workspaces = {
  admin: { workspaces: workspacesRouter },
  events,
  names: ({ db }, ids) => db.workspace.findMany({ where: { id: { in: ids } } }),
} satisfies Feature;
