import { useEffect, useRef, useState } from 'react';
import type { ZodType } from 'zod';
import { errorData } from '../lib/errors.ts';
import { type ChangedField, changesOf, isSame, mergeFields } from '../lib/merge-fields.ts';
import type { Conflict, Side } from './conflict-notice.tsx';
import { type FormProps, StayOpen, useZodForm } from './form.tsx';

type Label<Value> = string | { label: string; show: (value: Value) => string };

export interface EditFormOptions<Saved, Values> {
  schema: ZodType;
  /** The record as the screen has it, with its `version`. While nothing is edited, the form follows it. */
  saved: Saved;
  /** The form's fields. Each is compared, sent and merged as a whole. */
  valuesOf: (saved: Saved) => Values;
  /** What a conflict calls each field, and how it shows a value that is no plain text. */
  labels: { [Name in keyof Values]: Label<Values[Name]> };
  /** Gets the fields that changed and the version that was read. `values` holds all fields. */
  save: (changes: Partial<Values> & { version?: number }, values: Values) => Promise<unknown>;
  /** Fetches the record as it is now. Use `trpcClient`, which has no cache. */
  reload: () => Promise<Saved | undefined>;
  /** Saves without asking unless a field clashes. Not for fields such as a text and who may read it. */
  hasIndependentFields?: boolean;
  /** The refusal of an old version, if it is not `stale_version`. */
  staleReason?: string;
}

interface Reading<Values> {
  values: Values;
  version: number | undefined;
}

const MAX_SILENT_MERGES = 3;

/**
 * A form that edits a record which others may be editing too. Spread the result into `Form` or `FormDialog`.
 * @example const edit = useEditForm({ … }); <FormDialog title={…} {...edit}> … edit.form.getInputProps('body')
 */
export function useEditForm<Saved extends object | null, Values extends Record<string, unknown>>(
  options: EditFormOptions<Saved, Values>,
): Pick<FormProps<Values>, 'form' | 'onSubmit' | 'conflict'> {
  const { schema, saved, valuesOf, labels, save, reload, staleReason = 'stale_version' } = options;
  function read(record: Saved): Reading<Values> {
    const version = record && 'version' in record ? Number(record.version) : undefined;
    return { values: valuesOf(record), version };
  }
  const shown = read(saved);
  const form = useZodForm(schema, shown.values);
  const base = useRef(shown);
  const followed = useRef(shown);
  const [changed, setChanged] = useState<(ChangedField & { chosen?: Side })[]>([]);

  function rebase(reading: Reading<Values>, values: Values): void {
    base.current = reading;
    form.setValues(values);
    form.resetDirty(reading.values);
  }

  useEffect(() => {
    const isNews = !isSame(shown, followed.current) && (shown.version ?? 0) >= (base.current.version ?? 0);
    if (!isNews || !isSame(form.getValues(), base.current.values)) return;
    followed.current = shown;
    rebase(shown, shown.values);
  });

  async function submit(values: Values, merges = 0): Promise<void> {
    const { version } = base.current;
    const changes = changesOf(base.current.values, values);
    try {
      if (Object.keys(changes).length > 0) await save({ ...changes, version }, values);
      base.current = { values, version };
      form.resetDirty(values);
      setChanged([]);
    } catch (refusal) {
      const present = errorData(refusal)?.reason === staleReason ? await reload() : undefined;
      if (present === undefined) throw refusal;
      const theirs = read(present);
      const { merged, changed } = mergeFields(base.current.values, form.getValues(), theirs.values);
      rebase(theirs, merged);
      if (changed.some(({ clashes }) => clashes || !options.hasIndependentFields)) {
        setChanged(changed);
        throw new StayOpen();
      }
      if (merges === MAX_SILENT_MERGES) throw refusal;
      await submit(merged, merges + 1);
    }
  }

  function choose(name: string, chosen: Side): void {
    const field = changed.find((other) => other.name === name);
    if (!field) return;
    // What was typed since the conflict appeared stays within reach.
    const typed = form.getValues()[name];
    const updated = { ...field, chosen, mine: isSame(typed, field.theirs) ? field.mine : typed };
    form.setValues({ [name]: updated[chosen] } as Partial<Values>);
    setChanged(changed.map((other) => (other === field ? updated : other)));
  }

  const conflict: Conflict = {
    fields: changed.map((field) => {
      const label = labels[field.name] as Label<unknown>;
      if (typeof label === 'string') return { ...field, label };
      return { ...field, label: label.label, mine: label.show(field.mine), theirs: label.show(field.theirs) };
    }),
    // Rewriting a field by hand decides it too.
    isSettled: changed.every(
      ({ name, mine, clashes, chosen }) => !clashes || chosen || !isSame(form.values[name], mine),
    ),
    choose,
  };
  return { form, onSubmit: (values) => submit(values), conflict: changed.length > 0 ? conflict : undefined };
}
