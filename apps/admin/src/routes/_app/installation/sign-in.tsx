import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../../../modules/identity/factors/failures.ts';
import { PolicyTab } from '../../../modules/identity/sessions/policy-tab.tsx';

export const Route = createFileRoute('/_app/installation/sign-in')({
  component: PolicyTab,
  staticData: {
    failures,
    nav: { area: 'installation', label: { en: 'Signing in', de: 'Anmeldung' }, order: 25, needs: 'owner' },
  },
});
