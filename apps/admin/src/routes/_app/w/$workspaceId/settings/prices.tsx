import { createFileRoute } from '@tanstack/react-router';
import { PricesTab } from '../../../../../modules/commerce/accounts/prices-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/prices')({
  component: PricesTab,
  staticData: { nav: { area: 'settings', label: { en: 'Prices', de: 'Preise' }, order: 40 } },
});
