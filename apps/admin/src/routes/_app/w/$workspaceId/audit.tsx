import { IconHistory } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { AuditPage } from '../../../../app/audit/audit-pages.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/audit')({
  component: AuditPage,
  staticData: {
    nav: {
      area: 'manage',
      label: { en: 'Audit log', de: 'Audit-Protokoll' },
      order: 70,
      needs: 'admin',
      icon: IconHistory,
    },
  },
});
