import { TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { bookingInput } from '@postern/contract/credits';
import { type ReactNode, useState } from 'react';
import { useZodForm } from '../../../kit/form.tsx';
import { FormDialog } from '../../../kit/form-dialog.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { toast } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { AccountProps } from './account.tsx';
import { useTexts } from './texts.ts';

const booking = bookingInput.pick({ amount: true, note: true });

export function BookingDialog({ account, kind }: AccountProps & { kind: 'topUp' | 'deduct' }): ReactNode {
  const t = useTexts();
  const format = useFormat();
  // One key while the dialog is open, so that sending again after a lost answer books nothing more.
  const [idempotencyKey] = useState(() => randomId(`${Date.now()}-`));
  const form = useZodForm(booking, { amount: '', note: '' });
  const describe = (balance: number): string => t('newBalance', { balance: format.number(balance) });
  const book = trpc.credits[kind].useMutation({ onSuccess: ({ balance }) => toast(describe(balance)) });
  const { amount } = form.values;
  const change = (typeof amount === 'number' ? amount : 0) * (kind === 'topUp' ? 1 : -1);
  return (
    <FormDialog
      title={t(kind)}
      description={account.name}
      submitLabel={t(kind)}
      form={form}
      onSubmit={(values) => book.mutateAsync({ ...booking.parse(values), uid: account.uid, idempotencyKey })}
    >
      <NumberField
        data-autofocus
        label={t('credits')}
        description={describe(account.balance + change)}
        {...form.getInputProps('amount')}
      />
      <TextInput label={t('note')} description={t('noteHint')} {...form.getInputProps('note')} />
    </FormDialog>
  );
}
