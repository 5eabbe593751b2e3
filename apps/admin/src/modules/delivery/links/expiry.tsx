import { Checkbox, Stack, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { PROPOSED_LINK_DAYS } from '@postern/contract/limits';
import type { ReactNode } from 'react';
import { type ZodType, z } from 'zod';
import { useFormat } from '../../../lib/format.ts';
import { useTexts } from './texts.ts';

const DAY_MS: number = 24 * 60 * 60 * 1000;

export interface ExpiryRules {
  today: string;
  proposed: string;
  /** A link's last day, or null for none. */
  schema: ZodType<string | null>;
}

export function useExpiryRules(): ExpiryRules {
  const t = useTexts();
  const today = useFormat().isoDay(Date.now());
  return {
    today,
    proposed: new Date(Date.parse(today) + PROPOSED_LINK_DAYS * DAY_MS).toISOString().slice(0, 10),
    schema: z.iso
      .date(t('chooseDay'))
      .refine((day) => day >= today, t('chooseDay'))
      .nullable(),
  };
}

/** Words to follow "until". An expiry is a midnight, unless a program gave an instant or the time zone has changed. */
export function useExpiryWords(): (expiresAt: string) => string {
  const t = useTexts();
  const format = useFormat();
  return (expiresAt) =>
    format.isoDay(expiresAt) === format.isoDay(Date.parse(expiresAt) - 1)
      ? format.dateTime(expiresAt)
      : t('endOfDay', { day: format.lastDay(expiresAt) });
}

/** For a form field that holds a day, or null for "never expires". */
export function ExpiryInput({ value, onChange, ...field }: GetInputPropsReturnType): ReactNode {
  const t = useTexts();
  const { timeZone } = useFormat();
  const { today, proposed } = useExpiryRules();
  const never = value === null;
  return (
    <Stack gap="xs">
      <TextInput
        {...field}
        data-autofocus
        type="date"
        label={t('lastDay')}
        description={never ? t('worksForever') : t('lastDayHint', { timeZone })}
        min={today}
        disabled={never}
        value={value ?? ''}
        onChange={onChange}
      />
      <Checkbox
        label={t('neverExpires')}
        checked={never}
        onChange={() => onChange(never ? proposed : null)}
      />
    </Stack>
  );
}
