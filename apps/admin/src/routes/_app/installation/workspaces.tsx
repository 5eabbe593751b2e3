import { createFileRoute } from '@tanstack/react-router';
import { NewWorkspaceTab } from '../../../modules/identity/workspaces/new-workspace-tab.tsx';

export const Route = createFileRoute('/_app/installation/workspaces')({
  component: NewWorkspaceTab,
  staticData: {
    nav: {
      area: 'installation',
      label: { en: 'New workspace', de: 'Neuer Arbeitsbereich' },
      order: 90,
      needs: 'owner',
    },
  },
});
