import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../../../../modules/assessment/writing/failures.ts';
import { WritingTab } from '../../../../../../modules/assessment/writing/writing-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/candidates/$candidateId/texts')({
  component: WritingTab,
  staticData: {
    failures,
    nav: { area: 'candidate', label: { en: 'Texts', de: 'Texte' }, order: 40, needs: 'read' },
  },
});
