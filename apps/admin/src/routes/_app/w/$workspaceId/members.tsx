import { IconUsers } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../modules/identity/members/failures.ts';
import { MembersPage } from '../../../../modules/identity/members/members-pages.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/members')({
  component: MembersPage,
  staticData: {
    failures,
    nav: {
      area: 'manage',
      label: { en: 'Members', de: 'Mitglieder' },
      order: 10,
      needs: 'admin',
      icon: IconUsers,
    },
  },
});
