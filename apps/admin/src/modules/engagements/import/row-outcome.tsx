import { Checkbox, NativeSelect, Stack, Text } from '@mantine/core';
import type { ImportRow, RowDecision } from '@postern/contract/import';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Status } from '../../../kit/status.tsx';
import { languageName } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { useTexts } from './texts.ts';

interface Props {
  row: ImportRow;
  /** What the user has chosen, which the row shows only once the preview has caught up. */
  decision: RowDecision | undefined;
  /** Candidates who are the person of some row. */
  taken: Set<string>;
  decide: (decision: RowDecision | undefined) => void;
}

function Changes({ row }: Pick<Props, 'row'>): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { before, changes = [] } = row;
  if (!before || row.status !== 'updated') return null;
  const shown = (person: typeof before | ImportRow, field: (typeof changes)[number]): string =>
    (field === 'language' ? languageName(person.language) : person[field]) || t('nothing');
  return (
    <>
      {changes.map((field) => (
        <Detail key={field}>{`${common(field)}: ${shown(before, field)} → ${shown(row, field)}`}</Detail>
      ))}
      {before.email && changes.includes('email') && <Detail>{t('linkEnds')}</Detail>}
    </>
  );
}

function Doubt({ row, decision, taken, decide }: Props): ReactNode {
  const t = useTexts();
  const chosen = typeof decision === 'object' ? decision.candidateId : (decision ?? '');
  // "All are the same" can give one candidate to two rows, of which only the first gets them.
  const value = !row.decision && taken.has(chosen) ? '' : chosen;
  const people = (row.maybe ?? []).map(({ id, name, email }) => ({
    value: id,
    label: t('samePerson', { name: email ? `${name} (${email})` : name }),
    disabled: id !== value && taken.has(id),
  }));
  return (
    <NativeSelect
      aria-label={t('whoIs', { name: row.name })}
      description={t('resembles', {
        names: row.maybe?.map(({ name, email }) => [name, email].filter(Boolean).join(', ')).join(' · '),
      })}
      data={[
        { value: '', label: t('undecided'), disabled: true },
        ...people,
        { value: 'new', label: t('newPerson') },
        { value: 'skip', label: t('skip') },
      ]}
      value={value}
      onChange={({ target: { value } }) =>
        decide(value === 'new' || value === 'skip' ? value : { candidateId: value })
      }
    />
  );
}

/** What the import will do with a row, and the user's say in it. */
export function RowOutcome(props: Props): ReactNode {
  const t = useTexts();
  const { row, decision, decide } = props;
  const { maybe, changes, status } = row;
  const problem = row.problem ?? row.externalIdProblem;
  if (!maybe && problem) return <Text c="red">{t(problem)}</Text>;
  if (!maybe && !changes) return <Status tone={status === 'new' ? 'good' : 'neutral'}>{t(status)}</Status>;
  return (
    <Stack gap={2}>
      {maybe ? (
        <Doubt {...props} />
      ) : (
        <Checkbox
          label={t('updated')}
          checked={decision !== 'skip'}
          onChange={({ target }) => decide(target.checked ? undefined : 'skip')}
        />
      )}
      <Changes row={row} />
    </Stack>
  );
}
