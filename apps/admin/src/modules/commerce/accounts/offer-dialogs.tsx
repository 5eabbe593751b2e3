import { Input, TextInput } from '@mantine/core';
import { amount } from '@postern/contract/credits';
import { updateOfferInput } from '@postern/contract/shop';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { uploadFile } from '../../../lib/files.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useShopTexts } from './shop-texts.ts';

export interface OfferProps {
  offer: Outputs['offers']['list']['items'][number];
}

export function NewOfferDialog({ uid }: { uid: string }): ReactNode {
  const t = useShopTexts();
  const schema = z.object({ file: z.file(t('chooseFile')), price: amount });
  const form = useZodForm<{ file?: File; price: string }>(schema, { price: '' });
  async function upload({ file, price }: typeof form.values): Promise<void> {
    if (file) await uploadFile(`/admin/files/offers?${new URLSearchParams({ uid, price })}`, file);
  }
  return (
    <FormDialog
      title={t('offer')}
      description={t('offersBody')}
      submitLabel={t('offer')}
      form={form}
      onSubmit={upload}
    >
      <Input.Wrapper label={t('file')} error={form.errors.file}>
        <Input
          data-autofocus
          type="file"
          variant="unstyled"
          onChange={(event) => form.setFieldValue('file', event.currentTarget.files?.[0])}
        />
      </Input.Wrapper>
      <NumberField label={t('price')} {...form.getInputProps('price')} />
    </FormDialog>
  );
}

export function EditOfferDialog({ offer: { id, title, price } }: OfferProps): ReactNode {
  const t = useShopTexts();
  const form = useZodForm(updateOfferInput, { offerId: id, title, price });
  const update = trpc.offers.update.useMutation();
  return (
    <FormDialog title={t('editOffer')} form={form} onSubmit={update.mutateAsync}>
      <TextInput data-autofocus label={t('title')} {...form.getInputProps('title')} />
      <NumberField label={t('price')} {...form.getInputProps('price')} />
    </FormDialog>
  );
}

export function WithdrawOfferDialog({ offer: { id, title } }: OfferProps): ReactNode {
  const t = useShopTexts();
  const withdraw = trpc.offers.withdraw.useMutation();
  return (
    <ConfirmDialog
      title={t('withdrawTitle', { title })}
      description={t('withdrawBody')}
      confirmLabel={t('withdraw')}
      danger
      onConfirm={() => withdraw.mutateAsync({ offerId: id })}
    />
  );
}
