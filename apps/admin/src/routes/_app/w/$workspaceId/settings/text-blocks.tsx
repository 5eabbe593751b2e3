import { createFileRoute } from '@tanstack/react-router';
import { TextBlocksTab } from '../../../../../modules/assessment/text-blocks/text-blocks-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/text-blocks')({
  component: TextBlocksTab,
  staticData: { nav: { area: 'settings', label: { en: 'Text blocks', de: 'Textbausteine' }, order: 24 } },
});
