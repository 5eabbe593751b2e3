import { createFileRoute } from '@tanstack/react-router';
import { MailsTab } from '../../../../../modules/identity/mail-wording/mails-tab.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings/mails')({
  component: MailsTab,
  staticData: { nav: { area: 'settings', label: { en: 'Mails', de: 'E-Mails' }, order: 28 } },
});
