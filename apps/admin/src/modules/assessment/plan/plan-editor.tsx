import type { Language } from '@postern/contract/common';
import type { Plan } from '@postern/contract/plan';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form, StayOpen } from '../../../kit/form.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { errorData } from '../../../lib/errors.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { describeTiming } from './describe-timing.ts';
import { exerciseKeys, type KeyOf } from './exercise-keys.ts';
import { inputOf, planValuesSchema } from './plan-input.ts';
import { PlanSections } from './plan-sections.tsx';
import { hasProfile, type PlanValues, valuesOf } from './plan-values.ts';
import { useTexts } from './texts.ts';

type Save = (reopens: number) => Promise<unknown>;

function ReopensDialog({ names, save }: { names: string[]; save: Save }): ReactNode {
  const t = useTexts();
  return (
    <ConfirmDialog
      title={t('reopensTitle')}
      description={t('reopensBody')}
      confirmLabel={t('save')}
      effects={[{ text: t('reopensEffect'), names }]}
      onConfirm={() => saveOrAsk(save, names.length)}
    />
  );
}

/** Resolves to false if it has to ask first, because more agreed results would become incomplete. */
async function saveOrAsk(save: Save, reopens: number): Promise<boolean> {
  try {
    await save(reopens);
    return true;
  } catch (error) {
    const names = errorData(error)?.details?.names;
    if (!Array.isArray(names)) throw error;
    openDialog(<ReopensDialog names={names} save={save} />);
    return false;
  }
}

function lines<Row extends Record<Language, object>>(
  rows: Row[],
  textsOf: (row: Row) => (string | false)[],
): string {
  return rows
    .map((row) =>
      [...textsOf(row), ...Object.values(row.en), ...Object.values(row.de)].filter(Boolean).join(' – '),
    )
    .join('\n');
}

interface PlanEditorProps {
  engagementId: string;
  /** The engagement's, which a new plan's scale is written in. */
  language: Language;
  plan: Plan | null;
  onDone: () => void;
}

export function PlanEditor({ engagementId, language, plan, onDone }: PlanEditorProps): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.plan.save.useMutation({ onSuccess: onDone });
  const [opened] = useState(plan);
  const keysIn = (saved: Plan | null): KeyOf => exerciseKeys(opened?.exercises, saved?.exercises);
  const keyOf = keysIn(plan);
  const exerciseName = (key: string): string =>
    plan?.exercises.find(({ id }) => keyOf(id) === key)?.name ?? '…';
  const edit = useEditForm<Plan | null, PlanValues>({
    schema: planValuesSchema,
    saved: plan,
    valuesOf: (saved) => valuesOf(saved, language, keysIn(saved)),
    labels: {
      exercises: {
        label: t('exercises'),
        show: (all) => lines(all, (one) => [one.name, describeTiming(one), one.instructions]),
      },
      competencies: {
        label: t('competencies'),
        show: (all) =>
          lines(all, (one) => [
            one.name,
            one.description,
            one.ratedIn.map(exerciseName).join(', '),
            hasProfile(one) && `${t('weight')} ${one.weight}, ${t('target')} ${one.target || '–'}`,
            one.indicators,
          ]),
      },
      scale: { label: t('scale'), show: (all) => lines(all, (one) => [one.label, one.description]) },
      halfPoints: { label: t('scale'), show: (isOn) => t(isOn ? 'halfPoints' : 'wholePoints') },
    },
    async save({ version = 0 }, values) {
      const save: Save = (reopens) =>
        mutateAsync({ engagementId, version, reopens, ...inputOf(values, plan, keyOf) });
      if (!(await saveOrAsk(save, 0))) throw new StayOpen();
    },
    reload: () => trpcClient.plan.get.query({ engagementId }),
    staleReason: 'plan_changed',
  });

  return (
    <Form
      {...edit}
      submitLabel={t('save')}
      onCancel={onDone}
      onSubmit={(values) => edit.onSubmit(values).then(onDone)}
    >
      <PlanSections form={edit.form} />
    </Form>
  );
}
