import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../lib/i18n.ts';
import { readNumber } from '../lib/read-number.ts';
import { useCommonTexts } from '../lib/texts.ts';

interface NumberFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: number | string;
  /** Gets a number; '' if the field is blank; else the text, which a number's schema refuses. */
  onChange(value: number | string): void;
  /** Also takes up to two decimals, after a point or a comma. */
  allowDecimal?: boolean;
}

/** For every number. Mantine's NumberInput drops what it does not allow, and so turns 30.5 into 305. */
export function NumberField({
  value = '',
  onChange,
  allowDecimal,
  error,
  ...props
}: NumberFieldProps): ReactNode {
  const t = useCommonTexts();
  const language = useLanguage();
  const [typed, setTyped] = useState('');
  const written = value.toLocaleString(language, { useGrouping: false });
  const isUnreadable = typeof value === 'string' && value !== '';
  return (
    <TextInput
      inputMode={allowDecimal ? 'decimal' : 'numeric'}
      autoComplete="off"
      {...props}
      value={readNumber(typed, allowDecimal) === value ? typed : written}
      error={isUnreadable ? t(allowDecimal ? 'decimalNumber' : 'wholeNumber') : error}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(readNumber(currentTarget.value, allowDecimal));
      }}
    />
  );
}
