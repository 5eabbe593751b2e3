import { createFileRoute } from '@tanstack/react-router';
import { InstallationAuditTab } from '../../../app/audit/audit-pages.tsx';

export const Route = createFileRoute('/_app/installation/audit')({
  component: InstallationAuditTab,
  staticData: {
    nav: {
      area: 'installation',
      label: { en: 'Audit log', de: 'Audit-Protokoll' },
      order: 50,
      needs: 'owner',
    },
  },
});
