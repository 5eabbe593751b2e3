import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ComponentProps, ReactNode } from 'react';
import { useCommonTexts } from '../lib/texts.ts';
import { Dialog, type DialogProps, useCloseDialog } from './dialog.tsx';
import { Effects } from './effects.tsx';
import { Form, type FormProps } from './form.tsx';
import { Failed, Loading, type QueryLike } from './states.tsx';

/** Closes once `onSubmit` has succeeded. Give the first field `data-autofocus`. */
export function FormDialog<Values>({
  title,
  description,
  size,
  onSubmit,
  ...rest
}: DialogProps & FormProps<Values>): ReactNode {
  const close = useCloseDialog();
  return (
    <Dialog title={title} description={description} size={size}>
      <Form {...rest} onCancel={close} onSubmit={(values) => onSubmit(values).then(close)} />
    </Dialog>
  );
}

interface ConfirmProps extends DialogProps {
  confirmLabel: string;
  /** Everything that the action will end, hide or empty. */
  effects?: ComponentProps<typeof Effects>['effects'];
  /** The query that `effects` come from. Nothing can be confirmed until it has answered afresh. */
  waitsFor?: QueryLike<unknown> & { isFetchedAfterMount: boolean };
  danger?: boolean;
  /** The user must type this first. `onConfirm` gets what was typed, for the server to check too. */
  typeToConfirm?: string;
  onConfirm: (typed: string) => Promise<unknown>;
}

export function ConfirmDialog({
  confirmLabel,
  effects = [],
  waitsFor,
  typeToConfirm,
  onConfirm,
  children,
  ...rest
}: ConfirmProps): ReactNode {
  const t = useCommonTexts();
  const form = useForm({ initialValues: { typed: '' } });
  const isKnown = !waitsFor || (waitsFor.isFetchedAfterMount && !waitsFor.error);
  const isTyped = typeToConfirm === undefined || comparable(form.values.typed) === comparable(typeToConfirm);
  return (
    <FormDialog
      {...rest}
      form={form}
      submitLabel={confirmLabel}
      disposable
      disabled={!isKnown || !isTyped}
      onSubmit={({ typed }) => onConfirm(typed.trim())}
    >
      {children}
      {isKnown ? (
        <Effects effects={effects} />
      ) : waitsFor.error ? (
        <Failed error={waitsFor.error} retry={waitsFor.refetch} />
      ) : (
        <Loading />
      )}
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
