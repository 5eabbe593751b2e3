import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../modules/delivery/access/failures.ts';
import { LinkSettingsTab } from '../../../../../modules/delivery/access/link-settings-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/links')({
  component: LinkSettingsTab,
  staticData: { failures, nav: { area: 'settings', label: { en: 'Links', de: 'Links' }, order: 35 } },
});
