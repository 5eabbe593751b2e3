import { createFileRoute } from '@tanstack/react-router';
import { CompanyDelivery } from '../../../../../../features/delivery/delivery-tabs.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/documents')({
  component: CompanyDelivery,
  staticData: {
    nav: { area: 'engagement', label: { en: 'Company documents', de: 'Unternehmensdokumente' }, order: 60 },
  },
});
