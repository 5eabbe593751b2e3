import type { ReactNode } from 'react';
import { PageHeader } from '../../../kit/page.tsx';
import { RouteTabs } from '../../../kit/route-tabs.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useTexts } from './texts.ts';

export function SettingsLayout(): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeader title={t('settings')} />
      <RouteTabs area="settings" level={useWorkspace().level} />
    </>
  );
}
