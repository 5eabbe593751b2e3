import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { useTexts } from './texts.ts';

export function WashUpLink({ engagementId }: { engagementId: string }): ReactNode {
  const t = useTexts();
  return (
    <ButtonLink variant="default" to="/wash-up/$engagementId" params={{ engagementId }}>
      {t('open')}
    </ButtonLink>
  );
}
