import { createFileRoute } from '@tanstack/react-router';
import { RetentionTab } from '../../../../../app/privacy/retention-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/retention')({
  component: RetentionTab,
  staticData: { nav: { area: 'settings', label: { en: 'Retention', de: 'Aufbewahrung' }, order: 80 } },
});
