import { Button, Group, Paper, Text, TextInput } from '@mantine/core';
import type { ImportResult, ImportRow } from '@postern/contract/import';
import { type ReactNode, useState } from 'react';
import { Detail, Rows } from '../../../kit/data-table.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { RowOutcome } from './row-outcome.tsx';
import { useTexts } from './texts.ts';
import type { Choices } from './use-import-preview.ts';

const MAX_ROWS_SHOWN = 200;
const MAX_NUMBERS_SHOWN = 12;
const SEARCH_FROM = 10;

interface Props {
  result: ImportResult;
  decisions: Choices['decisions'];
  onDecide: (decisions: Choices['decisions']) => void;
}

export function isUnsettled({ maybe, decision }: ImportRow): boolean {
  return Boolean(maybe) && !decision;
}

/** What needs a look comes first. A decision does not move its row. */
function rankOf({ maybe, status, changes }: ImportRow): number {
  return [maybe, status === 'error', changes, true].findIndex(Boolean);
}

function PreviewRows({ result, rows, decisions = {}, onDecide }: Props & { rows: ImportRow[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const taken = new Set(
    result.rows.flatMap(({ decision }) => (typeof decision === 'object' ? decision.candidateId : [])),
  );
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
            cell: ({ name, language, unknownLanguage, position, department, externalId }) => (
              <>
                {name || '–'}
                <Detail>{[position, department, externalId].filter(Boolean).join(' · ')}</Detail>
                <Detail>
                  {languageName(language)}
                  {unknownLanguage && t('unknownLanguage', { name: unknownLanguage })}
                </Detail>
              </>
            ),
          },
          { header: common('email'), phone: 'bare', cell: ({ email }) => <Text c="dimmed">{email}</Text> },
          { header: t('row'), width: 70, cell: ({ row }) => row },
          {
            header: common('status'),
            width: '40%',
            phone: 'bare',
            cell: (row) => (
              <RowOutcome
                row={row}
                decision={decisions[row.row]}
                taken={taken}
                decide={(decision) => {
                  const { [row.row]: _earlier, ...others } = decisions;
                  onDecide(decision ? { ...others, [row.row]: decision } : others);
                }}
              />
            ),
          },
        ]}
      />
    </Paper>
  );
}

function Doubts({ result, decisions, onDecide }: Props): ReactNode {
  const t = useTexts();
  const open = result.rows.filter(isUnsettled);
  if (open.length === 0) return null;
  const clear = open.flatMap(({ row, maybe: [only, another] = [] }) =>
    only && !another ? [[row, { candidateId: only.id }]] : [],
  );
  const decide = (entries: unknown[][]): void => onDecide({ ...decisions, ...Object.fromEntries(entries) });
  return (
    <Notice tone="warning">
      {t('doubts', { count: open.length })}
      {open.length > 1 && (
        <Group gap="xs" mt="xs">
          <Button variant="default" disabled={clear.length === 0} onClick={() => decide(clear)}>
            {t('allSame')}
          </Button>
          <Button variant="default" onClick={() => decide(open.map(({ row }) => [row, 'new']))}>
            {t('allNew')}
          </Button>
        </Group>
      )}
    </Notice>
  );
}

function listOf(numbers: number[]): { count: number; rows: string } {
  const more = numbers.length > MAX_NUMBERS_SHOWN ? ' …' : '';
  return { count: numbers.length, rows: numbers.slice(0, MAX_NUMBERS_SHOWN).join(', ') + more };
}

export function ImportPreview(props: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const [search, setSearch] = useState('');
  const { ignoredColumns, ignoredSheets, ignoredRows, hiddenRows, rows: all } = props.result;
  const rows = all
    .filter(({ name, email }) => `${name} ${email ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const count = (...statuses: ImportRow['status'][]): number =>
    all.filter((row) => !isUnsettled(row) && statuses.includes(row.status)).length;
  const counts = [
    ['createdCount', count('new')],
    ['updatedCount', count('updated')],
    ['doubtfulCount', all.filter(isUnsettled).length],
    ['skippedCount', count('existing', 'repeated')],
  ] as const;
  return (
    <>
      <Doubts {...props} />
      {count('error') > 0 && <Notice tone="warning">{t('errors', { count: count('error') })}</Notice>}
      {hiddenRows.length > 0 && <Notice>{t('hiddenRows', listOf(hiddenRows))}</Notice>}
      {ignoredRows.length > 0 && <Notice>{t('ignoredRows', listOf(ignoredRows))}</Notice>}
      {ignoredSheets.length > 0 && <Notice>{t('ignoredSheets', { names: ignoredSheets.join(', ') })}</Notice>}
      <Group justify="space-between">
        <Text role="status" fw={500}>
          {counts.flatMap(([text, number]) => (number > 0 ? t(text, { number }) : [])).join(' · ')}
        </Text>
        {all.length >= SEARCH_FROM && (
          <TextInput
            role="searchbox"
            aria-label={common('search')}
            placeholder={common('search')}
            value={search}
            onChange={(event) => setSearch(event.currentTarget.value)}
          />
        )}
      </Group>
      <PreviewRows {...props} rows={rows.slice(0, MAX_ROWS_SHOWN)} />
      {rows.length > MAX_ROWS_SHOWN && <Detail>{t('more', { number: rows.length - MAX_ROWS_SHOWN })}</Detail>}
      {ignoredColumns.length > 0 && (
        <Detail>{t('ignoredColumns', { names: ignoredColumns.join(', ') })}</Detail>
      )}
    </>
  );
}
