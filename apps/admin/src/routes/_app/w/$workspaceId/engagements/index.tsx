import { IconBriefcase } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { EngagementsPage } from '../../../../../modules/engagements/engagements/engagements-page.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/')({
  component: EngagementsPage,
  staticData: {
    nav: {
      area: 'sidebar',
      label: { en: 'Engagements', de: 'Aufträge' },
      order: 20,
      alsoUnder: ['candidates'],
      icon: IconBriefcase,
    },
  },
});
