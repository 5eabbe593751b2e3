import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../app/privacy/failures.ts';
import { PrivacyTab } from '../../../../../app/privacy/privacy-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/privacy')({
  component: PrivacyTab,
  staticData: {
    failures,
    nav: { area: 'settings', label: { en: 'Privacy', de: 'Datenschutz' }, order: 70 },
  },
});
