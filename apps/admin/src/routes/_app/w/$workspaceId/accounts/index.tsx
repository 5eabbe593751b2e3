import { IconWallet } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { AccountsPage } from '../../../../../modules/commerce/accounts/accounts-page.tsx';
import { failures } from '../../../../../modules/commerce/accounts/failures.ts';

export const Route = createFileRoute('/_app/w/$workspaceId/accounts/')({
  component: AccountsPage,
  staticData: {
    failures,
    nav: {
      area: 'sidebar',
      label: { en: 'Customers', de: 'Kunden' },
      icon: IconWallet,
      order: 30,
      needs: 'read',
    },
  },
});
