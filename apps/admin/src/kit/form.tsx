import { Button, Group, Stack } from '@mantine/core';
import { schemaResolver, type UseFormReturnType, useForm } from '@mantine/form';
import { email } from '@postern/contract/common';
import { type ReactNode, useRef, useState } from 'react';
import { type ZodType, z } from 'zod';
import { describeError, errorData } from '../lib/errors.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { Notice } from './notice.tsx';

/** For an address field that may stay empty. */
export const optionalEmail: ZodType = z.preprocess((typed) => String(typed).trim() || null, email.nullable());

/** Mantine's form, checked by a schema of the contract, with messages in the user's language. */
export function useZodForm<Values extends Record<string, unknown>>(
  schema: ZodType,
  initialValues: Values,
): UseFormReturnType<Values> {
  return useForm<Values>({ initialValues, validate: schemaResolver(schema, { sync: true }) });
}

export interface FormProps<Values> {
  form: UseFormReturnType<Values>;
  /** A rejection is shown in the form, which keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>;
  submitLabel?: string;
  danger?: boolean;
  disabled?: boolean;
  /** Adds a Cancel button. */
  onCancel?: () => void;
  /** One button across the whole width. */
  wide?: boolean;
  children?: ReactNode;
}

export function Form<Values>(props: FormProps<Values>): ReactNode {
  const { form, onSubmit, submitLabel, danger, disabled, onCancel, wide, children } = props;
  const t = useCommonTexts();
  const [error, setError] = useState<unknown>();
  const [isPending, setPending] = useState(false);
  // State would come too late for a second Enter in the same frame.
  const isRunning = useRef(false);

  async function submit(values: Values): Promise<void> {
    if (isRunning.current || disabled) return;
    isRunning.current = true;
    setPending(true);
    setError(undefined);
    try {
      await onSubmit(values);
    } catch (refusal) {
      setError(refusal);
      for (const path of Object.keys(errorData(refusal)?.fields ?? {}))
        form.setFieldError(path, t('invalid'));
    } finally {
      isRunning.current = false;
      setPending(false);
    }
  }

  function focusFirst(errors: object): void {
    form.getInputNode(Object.keys(errors)[0] ?? '')?.focus();
  }

  return (
    <form noValidate onSubmit={form.onSubmit(submit, focusFirst)}>
      <Stack>
        {children}
        {error !== undefined && <Notice tone="bad">{describeError(error)}</Notice>}
        <Group justify={onCancel ? 'flex-end' : 'flex-start'} gap="xs" mt={4}>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              {t('cancel')}
            </Button>
          )}
          <Button
            type="submit"
            color={danger ? 'red' : undefined}
            fullWidth={wide}
            h={wide ? 38 : undefined}
            loading={isPending}
            disabled={disabled}
            data-autofocus={onCancel && !danger ? true : undefined}
          >
            {submitLabel ?? t('save')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
