import type { ReactNode } from 'react';
import { Page } from './page.tsx';
import { useTexts } from './texts.ts';

export function LoadingPage(): ReactNode {
  const t = useTexts();
  return (
    <Page title={t('loading')}>
      <div role="status" aria-label={t('loading')}>
        <div className="placeholder" />
        <div className="placeholder" />
        <div className="placeholder" />
        <div className="placeholder" />
      </div>
    </Page>
  );
}
