import { createFileRoute } from '@tanstack/react-router';
import { GeneralTab } from '../../../../../modules/identity/workspaces/general-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/')({
  component: GeneralTab,
  staticData: { nav: { area: 'settings', label: { en: 'General', de: 'Allgemein' }, order: 10 } },
});
