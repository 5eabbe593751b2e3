import { Checkbox, Group, Text, Textarea, TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import {
  MAX_COMPETENCIES,
  MAX_DESCRIPTION_LENGTH,
  MAX_EXERCISES,
  MAX_SCALE_LEVELS,
  MIN_SCALE_LEVELS,
} from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { PartList, type PlanForm } from './part-list.tsx';
import { newCompetency } from './plan-values.ts';
import { useTexts } from './texts.ts';

const NAME = { flex: '1 1 12rem' };
const DESCRIPTION = { flex: '3 1 20rem', autosize: true, maxLength: MAX_DESCRIPTION_LENGTH };

export function ExerciseFields({ form }: { form: PlanForm }): ReactNode {
  const t = useTexts();
  const rowName = (index: number): string => t('exercise', { number: index + 1 });
  const untick = (key: string): void =>
    form.setFieldValue('competencies', (all) =>
      all.map((row) => ({ ...row, ratedIn: row.ratedIn.filter((ticked) => ticked !== key) })),
    );
  return (
    <PartList
      form={form}
      list="exercises"
      max={MAX_EXERCISES}
      rowName={rowName}
      addLabel={t('addExercise')}
      onAdd={() => form.insertListItem('exercises', { key: randomId(), name: '' })}
      onRemove={untick}
    >
      {(index) => (
        <TextInput
          {...NAME}
          aria-label={rowName(index)}
          placeholder={t('exerciseExample')}
          {...form.getInputProps(`exercises.${index}.name`)}
        />
      )}
    </PartList>
  );
}

export function CompetencyFields({ form }: { form: PlanForm }): ReactNode {
  const t = useTexts();
  const { exercises } = form.values;
  const rowName = (index: number): string => t('competency', { number: index + 1 });
  return (
    <PartList
      form={form}
      list="competencies"
      max={MAX_COMPETENCIES}
      rowName={rowName}
      addLabel={t('addCompetency')}
      onAdd={() => form.insertListItem('competencies', newCompetency(exercises))}
    >
      {(index) => (
        <>
          <TextInput
            {...NAME}
            aria-label={rowName(index)}
            placeholder={t('competencyExample')}
            {...form.getInputProps(`competencies.${index}.name`)}
          />
          <Textarea
            {...DESCRIPTION}
            aria-label={t('descriptionOf', { name: rowName(index) })}
            placeholder={t('lookFor')}
            {...form.getInputProps(`competencies.${index}.description`)}
          />
          <Checkbox.Group
            w="100%"
            aria-label={`${rowName(index)}: ${t('ratedIn')}`}
            {...form.getInputProps(`competencies.${index}.ratedIn`)}
          >
            <Group style={{ rowGap: 8 }}>
              <Text c="dimmed">{t('ratedIn')}</Text>
              {exercises.map(({ key, name }, at) => (
                <Checkbox key={key} value={key} label={name || t('exercise', { number: at + 1 })} />
              ))}
            </Group>
          </Checkbox.Group>
        </>
      )}
    </PartList>
  );
}

export function ScaleFields({ form }: { form: PlanForm }): ReactNode {
  const t = useTexts();
  const rowName = (index: number): string => t('level', { number: index + 1 });
  return (
    <PartList
      form={form}
      list="scale"
      min={MIN_SCALE_LEVELS}
      max={MAX_SCALE_LEVELS}
      rowName={rowName}
      addLabel={t('addLevel')}
      onAdd={() => form.insertListItem('scale', { key: randomId(), label: '', description: '' })}
    >
      {(index) => (
        <>
          <TextInput {...NAME} aria-label={rowName(index)} {...form.getInputProps(`scale.${index}.label`)} />
          <Textarea
            {...DESCRIPTION}
            aria-label={t('descriptionOf', { name: rowName(index) })}
            {...form.getInputProps(`scale.${index}.description`)}
          />
        </>
      )}
    </PartList>
  );
}
