import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../modules/delivery/look/failures.ts';
import { LookTab } from '../../../../../modules/delivery/look/look-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/look')({
  component: LookTab,
  staticData: {
    failures,
    nav: { area: 'settings', label: { en: 'Look', de: 'Erscheinungsbild' }, order: 20 },
  },
});
