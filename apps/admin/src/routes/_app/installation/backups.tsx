import { createFileRoute } from '@tanstack/react-router';
import { BackupsTab } from '../../../app/backups/backups-tab.tsx';
import { failures } from '../../../app/backups/failures.ts';

export const Route = createFileRoute('/_app/installation/backups')({
  component: BackupsTab,
  staticData: {
    failures,
    nav: { area: 'installation', label: { en: 'Backups', de: 'Sicherungen' }, order: 15, needs: 'owner' },
  },
});
