import { createFileRoute } from '@tanstack/react-router';
import { EngagementAccess } from '../../../../../../modules/identity/members/members-pages.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/access')({
  component: EngagementAccess,
  staticData: {
    nav: { area: 'engagement', label: { en: 'Access', de: 'Zugriff' }, order: 90, needs: 'admin' },
  },
});
