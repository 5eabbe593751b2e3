import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/delivery/invitations/failures.ts';
import { InvitationsTab } from '../../../../../../modules/delivery/invitations/invitations-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/invitations')({
  component: InvitationsTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Invitations', de: 'Einladungen' }, order: 65 },
  },
});
