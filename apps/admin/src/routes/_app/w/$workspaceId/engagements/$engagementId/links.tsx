import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/delivery/links/failures.ts';
import { LinksTab } from '../../../../../../modules/delivery/links/links-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/links')({
  component: LinksTab,
  staticData: {
    failures,
    nav: { area: 'engagement', label: { en: 'Links', de: 'Links' }, order: 70 },
  },
});
