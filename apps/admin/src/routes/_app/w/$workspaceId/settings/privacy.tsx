import { createFileRoute } from '@tanstack/react-router';
import { PrivacyTab } from '../../../../../features/privacy/privacy-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/privacy')({
  component: PrivacyTab,
  staticData: { nav: { area: 'settings', label: { en: 'Privacy', de: 'Datenschutz' }, order: 70 } },
});
