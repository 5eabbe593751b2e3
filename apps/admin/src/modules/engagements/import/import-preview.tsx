import { Group, Paper, Text, TextInput } from '@mantine/core';
import type { ImportResult, ImportRow } from '@postern/contract/import';
import { type ReactNode, useState } from 'react';
import { Detail, Rows } from '../../../kit/data-table.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Status, type Tone } from '../../../kit/status.tsx';
import { LANGUAGE_OPTIONS } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

const MAX_ROWS_SHOWN = 200;
const SEARCH_FROM = 10;
const TONES: Record<ImportRow['status'], Tone> = {
  error: 'bad',
  updated: 'info',
  new: 'good',
  existing: 'neutral',
  repeated: 'neutral',
};

function PreviewRows({ rows }: { rows: ImportRow[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <Paper
      withBorder
      radius="md"
      mah="42dvh"
      style={{ overflow: 'auto', overflowWrap: 'anywhere' }}
      tabIndex={0}
    >
      <Rows
        label={t('preview')}
        items={rows}
        rowKey={({ row }) => String(row)}
        columns={[
          {
            header: common('name'),
            cell: ({ name, language, unknownLanguage }) => (
              <>
                {name || '–'}
                <Detail>
                  {LANGUAGE_OPTIONS.find(({ value }) => value === language)?.label}
                  {unknownLanguage && t('unknownLanguage', { name: unknownLanguage })}
                </Detail>
              </>
            ),
          },
          { header: common('email'), phone: 'bare', cell: ({ email }) => <Text c="dimmed">{email}</Text> },
          { header: t('row'), width: 70, cell: ({ row }) => row },
          {
            header: common('status'),
            width: '34%',
            phone: 'bare',
            cell: ({ status, problem }) =>
              problem ? <Text c="red">{t(problem)}</Text> : <Status tone={TONES[status]}>{t(status)}</Status>,
          },
        ]}
      />
    </Paper>
  );
}

/** Rows with errors come first, so that none hides at the end of a long list. */
export function ImportPreview({ result }: { result: ImportResult }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const [search, setSearch] = useState('');
  const { errors, ignoredColumns, ignoredSheets } = result;
  const rows = result.rows
    .filter(({ name, email }) => `${name} ${email ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => Number(b.status === 'error') - Number(a.status === 'error'));
  const counts = (['created', 'updated', 'skipped'] as const).filter((kind) => result[kind] > 0);
  return (
    <>
      {errors > 0 && <Notice tone="warning">{t('errors', { count: errors })}</Notice>}
      {ignoredSheets.length > 0 && (
        <Notice tone="warning">{t('ignoredSheets', { names: ignoredSheets.join(', ') })}</Notice>
      )}
      <Group justify="space-between">
        <Text role="status" fw={500}>
          {counts.map((kind) => t(`${kind}Count`, { number: result[kind] })).join(' · ')}
        </Text>
        {result.rows.length >= SEARCH_FROM && (
          <TextInput
            role="searchbox"
            aria-label={common('search')}
            placeholder={common('search')}
            value={search}
            onChange={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </Group>
      <PreviewRows rows={rows.slice(0, MAX_ROWS_SHOWN)} />
      {rows.length > MAX_ROWS_SHOWN && <Detail>{t('more', { number: rows.length - MAX_ROWS_SHOWN })}</Detail>}
      {ignoredColumns.length > 0 && (
        <Detail>{t('ignoredColumns', { names: ignoredColumns.join(', ') })}</Detail>
      )}
    </>
  );
}
