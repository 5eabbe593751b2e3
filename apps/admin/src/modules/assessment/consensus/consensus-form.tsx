import { Button, Group, Stack, Text } from '@mantine/core';
import type { Plan } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import type { Assessor } from '@postern/contract/ratings';
import { type ReactNode, type Ref, useState } from 'react';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { ActionBar } from '../ratings/action-bar.tsx';
import { isOutstanding } from '../ratings/assessor-states.tsx';
import { CompetencyPanel } from './competency-panel.tsx';
import classes from './consensus.module.css';
import { ConsensusConflict } from './consensus-conflict.tsx';
import { ResultMatrix } from './result-matrix.tsx';
import { useTexts } from './texts.ts';
import { type ConsensusEdit, type Result, type Row, useConsensusEdit } from './use-consensus-edit.ts';
import { type Leave, useLiveSaving } from './use-live-saving.ts';
import { RecommendationField, Summaries } from './verdict-fields.tsx';

/** The rounded mean, for open competencies without a disagreement. A mean halfway between two scores is left to the panel. */
function proposals(rows: Row[], step: number): [string, number][] {
  return rows.flatMap(({ competencyId, score, mean, disagreement }) =>
    score === null && mean !== null && (mean / step) % 1 !== 0.5 && !disagreement
      ? [[`score:${competencyId}`, Math.round(mean / step) * step]]
      : [],
  );
}

function Findings({
  edit,
  missing,
  children,
}: {
  edit: ConsensusEdit;
  missing: string[];
  children: ReactNode;
}): ReactNode {
  const t = useTexts();
  const disagreements = edit.competencies.filter(({ disagreement }) => disagreement).length;
  const gaps = edit.competencies.flatMap(({ gaps }) => gaps).length;
  const late = edit.competencies.flatMap(({ originals }) => originals).filter(({ lateAt }) => lateAt).length;
  return (
    <Group gap="xs" mih={32}>
      <Text fw={500}>
        {t('disagreements', { count: disagreements })} · {t('gaps', { count: gaps })}
      </Text>
      {late > 0 && <Status tone="warning">{t('lateRatings', { count: late })}</Status>}
      <Text c="#6b3f03" flex="1 1 12rem">
        {missing.length > 0 && t('outstanding', { names: missing.join(', ') })}
      </Text>
      {children}
    </Group>
  );
}

function SaveStatus({ edit, result }: { edit: ConsensusEdit; result: Result }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const done = edit.competencies.filter(({ score }) => score !== null).length;
  return (
    <>
      {result.agreedAt ? (
        <Status tone="good">{t('agreedOn', { date: format.date(result.agreedAt) })}</Status>
      ) : (
        <Text fw={500}>{t('decided', { done, total: edit.competencies.length })}</Text>
      )}
      <Text role="status" c="dimmed">
        {edit.isDirty ? t('unsaved') : result.version > 0 && common('saved')}
      </Text>
    </>
  );
}

interface ConsensusFormProps {
  candidateId: string;
  plan: Plan;
  assessors: Assessor[];
  result: Result;
  readOnly: boolean;
  /** Given in the wash-up, where a draft saves itself and all fits one screen. */
  leaveRef?: Ref<Leave>;
  /** Links for the bar at the bottom. */
  children?: ReactNode;
}

export function ConsensusForm(props: ConsensusFormProps): ReactNode {
  const { candidateId, assessors, result, readOnly, leaveRef, children } = props;
  const t = useTexts();
  const plan = planIn(props.plan, useLanguage());
  const exercises = plan.exercises.filter(({ id }) => plan.cells.some(({ exerciseId }) => exerciseId === id));
  const isAgreed = Boolean(result.agreedAt);
  const isInWashUp = Boolean(leaveRef);
  const isLive = isInWashUp && !isAgreed && !readOnly;
  const edit = useConsensusEdit(candidateId, result);
  const agree = useLiveSaving(edit, { isOn: isLive, version: result.version, leaveRef });
  const [wanted, setCursor] = useState({ row: 0, column: 0 });
  // The plan may have lost parts since the cursor was put there.
  const cursor = {
    row: Math.min(wanted.row, edit.competencies.length - 1),
    column: Math.min(wanted.column, exercises.length + 1),
  };
  const row = edit.competencies[cursor.row];
  const proposed = readOnly ? [] : proposals(edit.competencies, plan.step);
  const isComplete = edit.competencies.every(({ score }) => score !== null);
  const isBusy = !edit.isSettled || edit.isSaving;

  return (
    <Stack gap="xs" className={classes.container}>
      <Findings edit={edit} missing={isAgreed ? [] : assessors.filter(isOutstanding).map(({ name }) => name)}>
        {proposed.length > 0 && (
          <Button variant="default" size="xs" onClick={() => edit.change(Object.fromEntries(proposed))}>
            {t('fill')}
          </Button>
        )}
      </Findings>
      <div className={classes.layout}>
        <ResultMatrix
          plan={{ ...plan, exercises }}
          rows={edit.competencies}
          cursor={cursor}
          takesFocus={isInWashUp}
          onMove={setCursor}
          onScore={readOnly ? undefined : (id, score) => edit.change({ [`score:${id}`]: score })}
        />
        {row && (
          <CompetencyPanel
            key={row.competencyId}
            plan={plan}
            row={row}
            exerciseId={exercises[cursor.column - 1]?.id}
            readOnly={readOnly}
            onChange={edit.change}
          />
        )}
        <Summaries edit={edit} readOnly={readOnly} maxRows={isInWashUp ? 2 : undefined} />
      </div>
      <ConsensusConflict plan={plan} edit={edit} />
      <ActionBar status={<SaveStatus edit={edit} result={result} />}>
        {children}
        <RecommendationField edit={edit} readOnly={readOnly} />
        {!readOnly && !isAgreed && (!isLive || edit.hasFailed || edit.conflict.length > 0) && (
          <Button variant="default" disabled={isBusy || !edit.isDirty} onClick={() => edit.save(false)}>
            {t('saveDraft')}
          </Button>
        )}
        {!readOnly && (
          <Button
            disabled={(isLive ? !edit.isSettled : isBusy) || !isComplete || (isAgreed && !edit.isDirty)}
            onClick={isLive ? agree : () => edit.save(true)}
          >
            {t(isAgreed ? 'saveChanges' : 'agree')}
          </Button>
        )}
      </ActionBar>
    </Stack>
  );
}
