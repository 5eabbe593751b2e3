import { Group, NativeSelect } from '@mantine/core';
import { exerciseKind, MAX_EXERCISES, MAX_INSTRUCTIONS_LENGTH } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { NumberField } from '../../../kit/number-field.tsx';
import { PartList, type PlanForm } from './part-list.tsx';
import { newExercise } from './plan-values.ts';
import { type FieldsProps, RowText } from './row-texts.tsx';
import { useTexts } from './texts.ts';

function Timing({ form, index, name }: { form: PlanForm; index: number; name: string }): ReactNode {
  const t = useTexts();
  const kind = form.values.exercises[index]?.kind;
  const number = (field: 'minutes' | 'preparationMinutes' | 'assessorCount' | 'groupSize'): ReactNode => (
    <NumberField w={140} label={t(field)} {...form.getInputProps(`exercises.${index}.${field}`)} />
  );
  // A field that is refused stays in sight.
  const isRefused = (field: string): boolean => `exercises.${index}.${field}` in form.errors;
  return (
    <Group role="group" aria-label={name} w="100%" gap="xs" align="flex-start">
      <NativeSelect
        w={140}
        label={t('kind')}
        data={exerciseKind.options.map((value) => ({ value, label: t(value) }))}
        {...form.getInputProps(`exercises.${index}.kind`)}
      />
      {number('minutes')}
      {number('preparationMinutes')}
      {(kind !== 'unobserved' || isRefused('assessorCount')) && number('assessorCount')}
      {(kind === 'group' || isRefused('groupSize')) && number('groupSize')}
    </Group>
  );
}

export function ExerciseFields(props: FieldsProps): ReactNode {
  const { form, showsMore } = props;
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
      isRoomy={showsMore}
      rowName={rowName}
      addLabel={t('addExercise')}
      onAdd={() => form.insertListItem('exercises', newExercise())}
      onRemove={untick}
    >
      {(index) => (
        <>
          <RowText
            {...props}
            row={`exercises.${index}`}
            field="name"
            label={rowName(index)}
            placeholder={t('exerciseExample')}
          />
          {showsMore && (
            <>
              <RowText
                {...props}
                row={`exercises.${index}`}
                field="instructions"
                area="beside"
                label={t('instructionsFor', { number: index + 1 })}
                placeholder={t('instructionsHint')}
                maxLength={MAX_INSTRUCTIONS_LENGTH}
              />
              <Timing form={form} index={index} name={rowName(index)} />
            </>
          )}
        </>
      )}
    </PartList>
  );
}
