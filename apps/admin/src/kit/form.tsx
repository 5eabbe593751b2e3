import { Button, Group, Stack } from '@mantine/core';
import { schemaResolver, type UseFormReturnType, useForm } from '@mantine/form';
import { useHotkeys } from '@mantine/hooks';
import { email } from '@postern/contract/common';
import { type ReactNode, useRef, useState } from 'react';
import { type ZodType, z } from 'zod';
import { describeError, errorData } from '../lib/errors.ts';
import { isSame } from '../lib/merge-fields.ts';
import { useCommonTexts } from '../lib/texts.ts';
import { type Conflict, ConflictNotice } from './conflict-notice.tsx';
import classes from './form.module.css';
import { Notice } from './notice.tsx';
import { confirmDiscard, useUnsaved } from './unsaved.ts';

/** For an address field that may stay empty. */
export const optionalEmail: ZodType = z.preprocess((typed) => String(typed).trim() || null, email.nullable());

/** Mantine's form, checked by a schema of the contract, with messages in the user's language. */
export function useZodForm<Values extends Record<string, unknown>>(
  schema: ZodType,
  initialValues: Values,
): UseFormReturnType<Values> {
  return useForm<Values>({ initialValues, validate: schemaResolver(schema, { sync: true }) });
}

/** Thrown by `onSubmit` when nothing was saved and the form already shows why. */
export class StayOpen extends Error {}

export interface FormProps<Values> {
  form: UseFormReturnType<Values>;
  /** A rejection is shown in the form, which keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>;
  submitLabel?: string;
  danger?: boolean;
  disabled?: boolean;
  /** From `useEditForm`. */
  conflict?: Conflict;
  /** What is typed here is not worth a question on leaving, as at sign-in. */
  disposable?: boolean;
  /** Adds a Cancel button, which asks first if something was changed. */
  onCancel?: () => void;
  /** One button across the whole width. */
  wide?: boolean;
  /** For a long form: the button stays in view, with this beside it, and Ctrl+S saves. */
  bar?: ReactNode;
  children?: ReactNode;
}

export function Form<Values>(props: FormProps<Values>): ReactNode {
  const { form, onSubmit, submitLabel, danger, conflict, disposable, onCancel, wide, bar, children } = props;
  const disabled = props.disabled || conflict?.isSettled === false;
  const t = useCommonTexts();
  const [error, setError] = useState<unknown>();
  const [isPending, setPending] = useState(false);
  // State would come too late for a second Enter in the same frame.
  const isRunning = useRef(false);
  const isUnsaved = (): boolean => !disposable && !isSame(form.getValues(), form.getInitialValues());
  useUnsaved({ isUnsaved, isSaving: () => isRunning.current });

  async function submit(values: Values): Promise<void> {
    if (isRunning.current || disabled) return;
    isRunning.current = true;
    setPending(true);
    setError(undefined);
    try {
      await onSubmit(values);
      // Unless they were reset or typed on meanwhile, these are now the saved values.
      if (isSame(form.getValues(), values)) form.resetDirty();
    } catch (refusal) {
      if (refusal instanceof StayOpen) return;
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

  const send = form.onSubmit(submit, focusFirst);
  useHotkeys(bar === undefined ? [] : [['mod+S', () => send()]], [], true);

  return (
    <form noValidate onSubmit={send}>
      <Stack>
        {children}
        {conflict && <ConflictNotice {...conflict} />}
        <Stack className={bar === undefined ? undefined : classes.bar}>
          {error !== undefined && <Notice tone="bad">{describeError(error)}</Notice>}
          <Group justify={onCancel ? 'flex-end' : 'flex-start'} gap="xs" mt={4}>
            {onCancel && (
              <Button variant="default" onClick={() => (!isUnsaved() || confirmDiscard()) && onCancel()}>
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
            {bar}
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}
