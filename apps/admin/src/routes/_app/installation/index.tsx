import { createFileRoute } from '@tanstack/react-router';
import { MaintenanceTab } from '../../../app/installation/maintenance-tab.tsx';

export const Route = createFileRoute('/_app/installation/')({
  component: MaintenanceTab,
  staticData: {
    nav: { area: 'installation', label: { en: 'Maintenance', de: 'Wartung' }, order: 10, needs: 'owner' },
  },
});
