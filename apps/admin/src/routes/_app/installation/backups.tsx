import { createFileRoute } from '@tanstack/react-router';
import { BackupsTab } from '../../../features/backups/backups-tab.tsx';

export const Route = createFileRoute('/_app/installation/backups')({
  component: BackupsTab,
  staticData: {
    nav: { area: 'installation', label: { en: 'Backups', de: 'Sicherungen' }, order: 15, needs: 'owner' },
  },
});
