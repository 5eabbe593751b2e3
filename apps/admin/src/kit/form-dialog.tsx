import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../lib/texts.ts';
import { Dialog, type DialogProps, useCloseDialog } from './dialog.tsx';
import { Form, type FormProps } from './form.tsx';

/** Closes once `onSubmit` has succeeded. Give the first field `data-autofocus`. */
export function FormDialog<Values>({
  title,
  description,
  size,
  closeOnEscape,
  onSubmit,
  ...rest
}: DialogProps & FormProps<Values>): ReactNode {
  const close = useCloseDialog();
  return (
    <Dialog title={title} description={description} size={size} closeOnEscape={closeOnEscape}>
      <Form {...rest} onCancel={close} onSubmit={(values) => onSubmit(values).then(close)} />
    </Dialog>
  );
}

interface ConfirmProps extends DialogProps {
  confirmLabel: string;
  danger?: boolean;
  /** The user must type this first. `onConfirm` gets what was typed, for the server to check too. */
  typeToConfirm?: string;
  onConfirm: (typed: string) => Promise<unknown>;
}

export function ConfirmDialog({
  confirmLabel,
  typeToConfirm,
  onConfirm,
  children,
  ...rest
}: ConfirmProps): ReactNode {
  const t = useCommonTexts();
  const form = useForm({ initialValues: { typed: '' } });
  return (
    <FormDialog
      {...rest}
      form={form}
      submitLabel={confirmLabel}
      disabled={typeToConfirm !== undefined && comparable(form.values.typed) !== comparable(typeToConfirm)}
      onSubmit={({ typed }) => onConfirm(typed.trim())}
    >
      {children}
      {typeToConfirm !== undefined && (
        <TextInput
          data-autofocus
          autoComplete="off"
          label={t('typeToConfirm', { text: typeToConfirm })}
          {...form.getInputProps('typed')}
        />
      )}
    </FormDialog>
  );
}

function comparable(text: string): string {
  return text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}
