import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../app/installation/failures.ts';
import { UsersTab } from '../../../app/installation/users-tab.tsx';

export const Route = createFileRoute('/_app/installation/users')({
  component: UsersTab,
  staticData: {
    failures,
    nav: { area: 'installation', label: { en: 'Users', de: 'Benutzer' }, order: 20, needs: 'owner' },
  },
});
