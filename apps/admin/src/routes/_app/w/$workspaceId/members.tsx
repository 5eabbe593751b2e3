import { IconUsers } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { MembersPage } from '../../../../features/members/members-pages.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/members')({
  component: MembersPage,
  staticData: {
    nav: {
      area: 'manage',
      label: { en: 'Members', de: 'Mitglieder' },
      order: 10,
      needs: 'admin',
      icon: IconUsers,
    },
  },
});
