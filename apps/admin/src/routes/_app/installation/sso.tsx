import { createFileRoute } from '@tanstack/react-router';
import { SsoTab } from '../../../modules/identity/sso/sso-tab.tsx';

export const Route = createFileRoute('/_app/installation/sso')({
  component: SsoTab,
  staticData: {
    nav: {
      area: 'installation',
      label: { en: 'Single sign-on', de: 'Single Sign-on' },
      order: 27,
      needs: 'owner',
    },
  },
});
