import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/delivery/documents/failures.ts';
import { CompanyDelivery } from '../../../../../../modules/delivery/tabs/delivery-tabs.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/documents')({
  component: CompanyDelivery,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Company documents', de: 'Unternehmensdokumente' }, order: 60 },
  },
});
