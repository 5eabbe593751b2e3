import { NativeSelect, Select, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { LANGUAGE_OPTIONS } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

const ZONES: string[] = ['UTC', ...Intl.supportedValuesOf('timeZone')];

export function WorkspaceFields({
  field,
}: {
  field: (name: 'name' | 'timeZone' | 'language') => GetInputPropsReturnType;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  // Browsers list only one of a zone's names, and the saved one may be another.
  const zones = [...new Set<string>([...ZONES, field('timeZone').value])];
  return (
    <>
      <TextInput label={common('name')} description={t('nameHint')} {...field('name')} />
      <Select
        label={common('timeZone')}
        description={t('timeZoneHint')}
        data={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
        searchable
        allowDeselect={false}
        autoSelectOnBlur
        selectFirstOptionOnChange
        comboboxProps={{ keepMounted: false }}
        {...field('timeZone')}
      />
      <NativeSelect
        label={t('language')}
        description={t('languageHint')}
        data={LANGUAGE_OPTIONS}
        {...field('language')}
      />
    </>
  );
}
