import { Checkbox } from '@mantine/core';
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_SCALE_LEVELS,
  MIN_SCALE_LEVELS,
} from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { PartList } from './part-list.tsx';
import { newLevel } from './plan-values.ts';
import { type FieldsProps, RowText } from './row-texts.tsx';
import { useTexts } from './texts.ts';

export function ScaleFields(props: FieldsProps): ReactNode {
  const { form, languages } = props;
  const t = useTexts();
  const rowName = (index: number): string => t('level', { number: index + 1 });
  return (
    <>
      <Checkbox label={t('allowHalfPoints')} {...form.getInputProps('halfPoints', { type: 'checkbox' })} />
      <PartList
        form={form}
        list="scale"
        min={MIN_SCALE_LEVELS}
        max={MAX_SCALE_LEVELS}
        isRoomy={languages.length > 0}
        rowName={rowName}
        addLabel={t('addLevel')}
        onAdd={() => form.insertListItem('scale', newLevel())}
      >
        {(index) => (
          <>
            <RowText
              {...props}
              row={`scale.${index}`}
              field="label"
              label={rowName(index)}
              maxLength={MAX_LABEL_LENGTH}
            />
            <RowText
              {...props}
              row={`scale.${index}`}
              field="description"
              area="beside"
              label={t('descriptionOf', { name: rowName(index) })}
              maxLength={MAX_DESCRIPTION_LENGTH}
            />
          </>
        )}
      </PartList>
    </>
  );
}
