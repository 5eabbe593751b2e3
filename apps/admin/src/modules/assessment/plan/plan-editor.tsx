import { Box } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form, StayOpen } from '../../../kit/form.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Section } from '../../../kit/page.tsx';
import { errorData } from '../../../lib/errors.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { CompetencyFields, ExerciseFields, ScaleFields } from './plan-fields.tsx';
import { inputOf, type PlanValues, planValuesSchema, valuesOf } from './plan-values.ts';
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

function lines(...parts: string[][]): string {
  return parts.map((texts) => texts.filter(Boolean).join(' – ')).join('\n');
}

interface PlanEditorProps {
  engagementId: string;
  plan: Plan | null;
  onDone: () => void;
}

export function PlanEditor({ engagementId, plan, onDone }: PlanEditorProps): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.plan.save.useMutation({ onSuccess: onDone });
  const exerciseName = (key: string): string => plan?.exercises.find(({ id }) => id === key)?.name ?? '…';
  const edit = useEditForm<Plan | null, PlanValues>({
    schema: planValuesSchema,
    saved: plan,
    valuesOf,
    labels: {
      exercises: { label: t('exercises'), show: (all) => lines(...all.map(({ name }) => [name])) },
      competencies: {
        label: t('competencies'),
        show: (all) =>
          lines(...all.map((one) => [one.name, one.description, one.ratedIn.map(exerciseName).join(', ')])),
      },
      scale: { label: t('scale'), show: (all) => lines(...all.map((one) => [one.label, one.description])) },
    },
    async save({ version = 0 }, values) {
      const save: Save = (reopens) =>
        mutateAsync({ engagementId, version, reopens, ...inputOf(values, plan) });
      if (!(await saveOrAsk(save, 0))) throw new StayOpen();
    },
    reload: () => trpcClient.plan.get.query({ engagementId }),
    staleReason: 'plan_changed',
  });
  const { form } = edit;

  return (
    <Form
      {...edit}
      submitLabel={t('save')}
      onCancel={onDone}
      onSubmit={(values) => edit.onSubmit(values).then(onDone)}
    >
      <Box mb={-24}>
        <Section title={t('exercises')}>
          <ExerciseFields form={form} />
        </Section>
        <Section title={t('competencies')} description={t('competenciesHint')}>
          <CompetencyFields form={form} />
        </Section>
        <Section title={t('scale')} description={t('scaleHint')}>
          <ScaleFields form={form} />
        </Section>
      </Box>
    </Form>
  );
}
