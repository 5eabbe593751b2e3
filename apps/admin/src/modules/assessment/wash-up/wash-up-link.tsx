import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { useTexts } from './texts.ts';

export function WashUpLink({
  engagementId,
  variant = 'default',
}: { engagementId: string } & Pick<ButtonProps, 'variant'>): ReactNode {
  const t = useTexts();
  return (
    <ButtonLink variant={variant} to="/wash-up/$engagementId" params={{ engagementId }}>
      {t('open')}
    </ButtonLink>
  );
}
