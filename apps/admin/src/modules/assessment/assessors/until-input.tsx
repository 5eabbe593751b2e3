import { TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { type ZodType, z } from 'zod';
import { useFormat } from '../../../lib/format.ts';
import { useTexts } from './texts.ts';

export const untilSchema: ZodType<string> = z.iso.date({ error: () => useTexts.translate('chooseDay') });

export function UntilInput(field: GetInputPropsReturnType): ReactNode {
  const t = useTexts();
  const { timeZone, isoDay } = useFormat();
  return (
    <TextInput
      {...field}
      type="date"
      label={t('lastDay')}
      description={t('lastDayHint', { timeZone })}
      min={isoDay(Date.now())}
    />
  );
}
