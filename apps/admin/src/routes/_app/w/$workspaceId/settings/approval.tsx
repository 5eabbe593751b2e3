import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../modules/delivery/approvals/failures.ts';
import { RuleTab } from '../../../../../modules/delivery/approvals/rule-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/approval')({
  component: RuleTab,
  staticData: { failures, nav: { area: 'settings', label: { en: 'Approval', de: 'Prüfung' }, order: 26 } },
});
