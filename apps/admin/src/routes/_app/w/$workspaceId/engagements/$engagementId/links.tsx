import { createFileRoute } from '@tanstack/react-router';
import { LinksTab } from '../../../../../../features/links/links-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId/links')({
  component: LinksTab,
  staticData: { nav: { area: 'engagement', label: { en: 'Links', de: 'Links' }, order: 70 } },
});
