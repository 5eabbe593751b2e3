import type { ReactNode } from 'react';
import { PageHeader } from '../../kit/page.tsx';
import { RouteTabs } from '../../kit/route-tabs.tsx';
import { Forbidden } from '../../kit/states.tsx';
import { useMe } from '../../lib/session.ts';
import { useTexts } from './texts.ts';

export function InstallationLayout(): ReactNode {
  const t = useTexts();
  if (!useMe().isOwner) return <Forbidden />;
  return (
    <>
      <PageHeader title={t('title')} description={t('lead')} />
      <RouteTabs area="installation" />
    </>
  );
}
