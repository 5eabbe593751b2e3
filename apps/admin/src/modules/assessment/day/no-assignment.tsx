import { IconCalendarOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Empty } from '../../../kit/states.tsx';
import { useTexts } from './texts.ts';

export function NoAssignment(): ReactNode {
  const t = useTexts();
  return <Empty icon={IconCalendarOff} title={t('noneTitle')} description={t('noneBody')} />;
}
