import { Textarea, TextInput } from '@mantine/core';
import type { Language } from '@postern/contract/common';
import { MAX_NAME_LENGTH } from '@postern/contract/limits';
import type { ReactNode } from 'react';
import type { PlanForm } from './part-list.tsx';
import { useTexts } from './texts.ts';

/** What the editor's three lists are given. */
export interface FieldsProps {
  form: PlanForm;
  /** Those into which the texts are translated. */
  languages: Language[];
  showsMore?: boolean;
}

interface RowTextProps extends FieldsProps {
  /** The row's path in the form, such as `exercises.0`. */
  row: string;
  field: string;
  label: string;
  placeholder?: string;
  maxLength?: number;
  /** Of several lines, and as wide as the row or what a name leaves of it. */
  area?: 'wide' | 'beside';
}

const FLEX = { line: '1 1 12rem', beside: '3 1 20rem', wide: '1 1 100%' };

/** One text of a row, with its translations below it. */
export function RowText(props: RowTextProps): ReactNode {
  const { form, languages, row, field, label, placeholder, area } = props;
  const t = useTexts();
  const maxLength = props.maxLength ?? (area ? undefined : MAX_NAME_LENGTH);
  function input(
    path: string,
    own: { 'aria-label': string; placeholder?: string; leftSection?: ReactNode },
  ): ReactNode {
    const shared = { ...own, maxLength, ...form.getInputProps(path) };
    return area ? <Textarea key={path} autosize {...shared} /> : <TextInput key={path} {...shared} />;
  }
  return (
    <div style={{ flex: FLEX[area ?? 'line'], display: 'grid', gap: 4, minWidth: 0 }}>
      {input(`${row}.${field}`, { 'aria-label': label, placeholder })}
      {languages.map((language) =>
        input(`${row}.${language}.${field}`, {
          'aria-label': t(`in_${language}`, { label }),
          leftSection: <small aria-hidden>{language.toUpperCase()}</small>,
        }),
      )}
    </div>
  );
}
