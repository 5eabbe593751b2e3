import { Box } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { type ReactNode, useState } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { Section } from '../../../kit/page.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { CompetencyFields, ExerciseFields, ScaleFields } from './plan-fields.tsx';
import { firstValues, inputOf, planValuesSchema, valuesOf } from './plan-values.ts';
import { useTexts } from './texts.ts';
import { StaleNotice } from './unsaved.tsx';

interface PlanEditorProps {
  engagementId: string;
  plan: Plan | null;
  onDone: () => void;
}

export function PlanEditor({ engagementId, plan, onDone }: PlanEditorProps): ReactNode {
  const t = useTexts();
  const savedVersion = plan?.version ?? 0;
  const [version, setVersion] = useState(savedVersion);
  const form = useZodForm(planValuesSchema, plan ? valuesOf(plan) : firstValues());
  const save = trpc.plan.save.useMutation({ onSuccess: onDone });
  const isStale = version !== savedVersion && !save.isPending;

  return (
    <Form
      form={form}
      submitLabel={t('save')}
      disabled={isStale}
      onCancel={onDone}
      onSubmit={(values) => save.mutateAsync({ engagementId, version, ...inputOf(values, plan) })}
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
      {isStale && <StaleNotice onKeep={() => setVersion(savedVersion)} onDiscard={onDone} />}
    </Form>
  );
}
