import { Checkbox, Group, Text } from '@mantine/core';
import { MAX_COMPETENCIES, MAX_DESCRIPTION_LENGTH } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { NumberField } from '../../../kit/number-field.tsx';
import { PartList } from './part-list.tsx';
import { newCompetency } from './plan-values.ts';
import { type FieldsProps, RowText } from './row-texts.tsx';
import { useTexts } from './texts.ts';

function Profile({ index, name, ...props }: FieldsProps & { index: number; name: string }): ReactNode {
  const t = useTexts();
  const row = `competencies.${index}`;
  return (
    <>
      <Text fw={500} mb={-8}>
        {t('indicatorsLabel')}
      </Text>
      <RowText
        {...props}
        row={row}
        field="indicators"
        area="wide"
        label={t('indicatorsOf', { name })}
        placeholder={t('indicatorsHint')}
      />
      <Group role="group" aria-label={name} gap="xs" align="flex-start">
        {(['weight', 'target'] as const).map((field) => (
          <NumberField
            key={field}
            w={140}
            label={t(field)}
            allowDecimal
            {...props.form.getInputProps(`${row}.${field}`)}
          />
        ))}
      </Group>
    </>
  );
}

export function CompetencyFields(props: FieldsProps): ReactNode {
  const { form, showsMore } = props;
  const t = useTexts();
  const { exercises } = form.values;
  const rowName = (index: number): string => t('competency', { number: index + 1 });
  return (
    <PartList
      form={form}
      list="competencies"
      max={MAX_COMPETENCIES}
      isRoomy
      rowName={rowName}
      addLabel={t('addCompetency')}
      onAdd={() => form.insertListItem('competencies', newCompetency(exercises))}
    >
      {(index) => (
        <>
          <RowText
            {...props}
            row={`competencies.${index}`}
            field="name"
            label={rowName(index)}
            placeholder={t('competencyExample')}
          />
          <RowText
            {...props}
            row={`competencies.${index}`}
            field="description"
            area="beside"
            label={t('descriptionOf', { name: rowName(index) })}
            placeholder={t('lookFor')}
            maxLength={MAX_DESCRIPTION_LENGTH}
          />
          {showsMore && <Profile {...props} index={index} name={rowName(index)} />}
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
