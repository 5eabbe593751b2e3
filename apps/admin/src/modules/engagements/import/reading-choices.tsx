import { Button, Group, NativeSelect, SimpleGrid } from '@mantine/core';
import { type ImportField, type ImportLayout, importField } from '@postern/contract/import';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';
import type { Choices } from './use-import-preview.ts';

const OTHER_ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1254',
  'windows-1251',
  'macintosh',
  'utf-16le',
] as const;
const SAMPLE_LENGTH = 60;

interface Props {
  choices: Choices;
  /** Replaces them, since a choice voids those that rest on it. */
  choose: (choices: Choices) => void;
}

export function EncodingButtons({ choices, choose }: Props): ReactNode {
  const t = useTexts();
  return (
    <Group gap="xs" role="group" aria-label={t('encoding')}>
      {OTHER_ENCODINGS.filter((encoding) => encoding !== choices.encoding).map((encoding, at) => (
        <Button key={encoding} variant={at === 0 ? 'filled' : 'default'} onClick={() => choose({ encoding })}>
          {t(encoding)}
        </Button>
      ))}
    </Group>
  );
}

/** As a spreadsheet program calls it: A to Z, then AA. */
function letterOf(column: number): string {
  return (
    (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

function columnOptions({ topRows, headerRow }: ImportLayout): { value: string; label: string }[] {
  const headings = topRows.find(({ number }) => number === headerRow)?.cells ?? [];
  const below = topRows.filter(({ number }) => number > headerRow);
  const width = Math.max(0, ...topRows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, at) => at).flatMap((at) => {
    const texts = [headings[at], below.find(({ cells }) => cells[at])?.cells[at]].filter(Boolean);
    return texts.length > 0 ? { value: String(at), label: `${letterOf(at)}: ${texts.join(' · ')}` } : [];
  });
}

/** The encoding or the sheet, the header, and what each column holds. */
export function ReadingChoices({ layout, choices, choose }: Props & { layout: ImportLayout }): ReactNode {
  const t = useTexts();
  const { encoding, sheet, headerRow, columns = layout.columns } = choices;
  const options = [{ value: '', label: t('noColumn') }, ...columnOptions(layout)];

  function chooseColumn(field: ImportField, value: string): void {
    const others = Object.entries(columns).filter(([other, at]) => other !== field && String(at) !== value);
    const chosen = Object.fromEntries(value ? [...others, [field, Number(value)]] : others);
    choose({ encoding, sheet, headerRow, columns: chosen });
  }

  return (
    <SimpleGrid cols={{ base: 1, xs: 2, sm: 3 }} spacing="xs" verticalSpacing="xs">
      {layout.sheet === undefined ? (
        <NativeSelect
          label={t('encoding')}
          data={(['utf-8', ...OTHER_ENCODINGS] as const).map((value) => ({ value, label: t(value) }))}
          value={encoding ?? 'utf-8'}
          onChange={({ target }) => choose({ headerRow, columns: choices.columns, encoding: target.value })}
        />
      ) : (
        <NativeSelect
          label={t('sheet')}
          data={layout.sheets}
          value={sheet ?? layout.sheet}
          onChange={({ target }) => choose({ sheet: target.value })}
        />
      )}
      <NativeSelect
        label={t('headerRow')}
        data={[
          { value: '0', label: t('noHeader') },
          ...layout.topRows.map(({ number, cells }) => ({
            value: String(number),
            label: `${number}: ${cells.filter(Boolean).join(' · ').slice(0, SAMPLE_LENGTH)}`,
          })),
        ]}
        value={headerRow ?? layout.headerRow}
        onChange={({ target }) =>
          choose({ encoding, sheet, columns: choices.columns, headerRow: Number(target.value) })
        }
      />
      {importField.options.map((field) => (
        <NativeSelect
          key={field}
          label={t(`${field}Column`)}
          data={options}
          value={columns[field] ?? ''}
          onChange={({ target }) => chooseColumn(field, target.value)}
        />
      ))}
    </SimpleGrid>
  );
}
