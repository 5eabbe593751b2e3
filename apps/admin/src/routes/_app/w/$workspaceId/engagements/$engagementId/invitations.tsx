import { createFileRoute } from '@tanstack/react-router';
import { InvitationsTab } from '../../../../../../features/invitations/invitations-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/invitations')({
  component: InvitationsTab,
  staticData: { nav: { area: 'engagement', label: { en: 'Invitations', de: 'Einladungen' }, order: 65 } },
});
