import { Input, TextInput } from '@mantine/core';
import { amount } from '@postern/contract/credits';
import { updateOfferInput } from '@postern/contract/shop';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useEditForm } from '../../../kit/edit-form.ts';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { uploadFile } from '../../../lib/files.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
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

/** What was bought can only be renamed. */
export function EditOfferDialog({ uid, offer }: OfferProps & { uid: string }): ReactNode {
  const t = useShopTexts();
  const { id: offerId, boughtAt } = offer;
  const update = trpc.offers.update.useMutation();
  const rename = trpc.offers.renameBought.useMutation();
  const edit = useEditForm({
    schema: updateOfferInput.pick({ title: true, price: true }),
    saved: offer,
    valuesOf: ({ title, price }) => ({ title, price }),
    labels: { title: t('title'), price: t('price') },
    hasIndependentFields: true,
    save: (changes, { title }) =>
      boughtAt
        ? rename.mutateAsync({ offerId, title, version: changes.version })
        : update.mutateAsync({ ...changes, offerId }),
    async reload() {
      const { items } = await trpcClient.offers.list.query({ uid, limit: 500 });
      return items.find(({ id }) => id === offerId);
    },
  });
  return (
    <FormDialog
      title={t(boughtAt ? 'rename' : 'editOffer')}
      description={boughtAt && t('renameBody')}
      {...edit}
    >
      <TextInput data-autofocus label={t('title')} {...edit.form.getInputProps('title')} />
      {!boughtAt && <NumberField label={t('price')} {...edit.form.getInputProps('price')} />}
    </FormDialog>
  );
}

export function RemoveBoughtDialog({ offer: { id, title } }: OfferProps): ReactNode {
  const t = useShopTexts();
  const remove = trpc.offers.removeBought.useMutation();
  return (
    <ConfirmDialog
      title={t('removeTitle', { title })}
      description={t('removeBody')}
      confirmLabel={t('remove')}
      danger
      onConfirm={() => remove.mutateAsync({ offerId: id })}
    />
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
