import { createFileRoute } from '@tanstack/react-router';
import { UsersTab } from '../../../features/installation/users-tab.tsx';

export const Route = createFileRoute('/_app/installation/users')({
  component: UsersTab,
  staticData: {
    nav: { area: 'installation', label: { en: 'Users', de: 'Benutzer' }, order: 20, needs: 'owner' },
  },
});
