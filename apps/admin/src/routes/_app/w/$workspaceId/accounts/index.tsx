import { IconWallet } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { AccountsPage } from '../../../../../features/accounts/accounts-page.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/accounts/')({
  component: AccountsPage,
  staticData: {
    nav: {
      area: 'sidebar',
      label: { en: 'Customers', de: 'Kunden' },
      icon: IconWallet,
      order: 30,
      needs: 'read',
    },
  },
});
