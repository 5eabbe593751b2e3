import { IconSettings } from '@tabler/icons-react';
import { createFileRoute } from '@tanstack/react-router';
import { SettingsLayout } from '../../../../../modules/identity/workspaces/settings-layout.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/settings')({
  component: SettingsLayout,
  staticData: {
    nav: {
      area: 'manage',
      label: { en: 'Settings', de: 'Einstellungen' },
      order: 90,
      needs: 'admin',
      icon: IconSettings,
    },
  },
});
