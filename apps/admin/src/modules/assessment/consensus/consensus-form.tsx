import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { type Comparison, MAX_SUMMARY_LENGTH } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import type { Assessor } from '@postern/contract/ratings';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast } from '../../../lib/session.ts';
import type { Candidate } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { ActionBar } from '../ratings/action-bar.tsx';
import { isOutstanding } from '../ratings/assessor-states.tsx';
import { AllCandidatesLink } from '../ratings/candidate-links.tsx';
import { CompetencyCard } from './competency-card.tsx';
import { ConsensusConflict } from './consensus-conflict.tsx';
import { useTexts } from './texts.ts';
import { type ConsensusEdit, type Result, useConsensusEdit } from './use-consensus-edit.ts';

/** The rounded mean, for open competencies without a disagreement. A mean halfway between two levels is left to the panel. */
function proposals(competencies: Comparison[]): [string, number][] {
  return competencies.flatMap(({ competencyId, score, mean, disagreement }) =>
    score === null && mean !== null && mean % 1 !== 0.5 && !disagreement
      ? [[`score:${competencyId}`, Math.round(mean)]]
      : [],
  );
}

function Findings({ edit, readOnly }: { edit: ConsensusEdit; readOnly: boolean }): ReactNode {
  const t = useTexts();
  const disagreements = edit.competencies.filter(({ disagreement }) => disagreement).length;
  const gaps = edit.competencies.flatMap(({ gaps }) => gaps).length;
  const proposed = readOnly ? [] : proposals(edit.competencies);
  return (
    <Group gap="xs" mih={32}>
      <Text fw={500} mr="auto">
        {t('disagreements', { count: disagreements })} · {t('gaps', { count: gaps })}
      </Text>
      {proposed.length > 0 && (
        <Button variant="default" onClick={() => edit.change(Object.fromEntries(proposed))}>
          {t('fill')}
        </Button>
      )}
    </Group>
  );
}

function SaveButtons({ edit, isAgreed }: { edit: ConsensusEdit; isAgreed: boolean }): ReactNode {
  const t = useTexts();
  const isComplete = edit.competencies.every(({ score }) => score !== null);
  const isBusy = !edit.isSettled || edit.isSaving;
  return (
    <>
      {!isAgreed && (
        <Button variant="default" disabled={isBusy || !edit.isDirty} onClick={() => edit.save(false)}>
          {t('saveDraft')}
        </Button>
      )}
      <Button disabled={isBusy || !isComplete || (isAgreed && !edit.isDirty)} onClick={() => edit.save(true)}>
        {t(isAgreed ? 'saveChanges' : 'agree')}
      </Button>
    </>
  );
}

interface ConsensusFormProps {
  candidate: Candidate;
  plan: Plan;
  assessors: Assessor[];
  result: Result;
}

export function ConsensusForm({ candidate, plan, assessors, result }: ConsensusFormProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const edit = useConsensusEdit(candidate.id, result);
  const readOnly = !atLeast(candidate.level, 'write');
  const names = assessors.filter(isOutstanding).map(({ name }) => name);
  const done = edit.competencies.filter(({ score }) => score !== null).length;
  const status = (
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

  return (
    <Stack gap="sm">
      {names.length > 0 && !result.agreedAt && (
        <Notice tone="warning">{t('outstanding', { names: names.join(', ') })}</Notice>
      )}
      <Findings edit={edit} readOnly={readOnly} />
      {edit.competencies.map((comparison) => (
        <CompetencyCard
          key={comparison.competencyId}
          plan={plan}
          comparison={comparison}
          readOnly={readOnly}
          onChange={edit.change}
        />
      ))}
      <Textarea
        label={t('summary')}
        description={t('summaryHint')}
        my="sm"
        autosize
        minRows={4}
        maxLength={MAX_SUMMARY_LENGTH}
        readOnly={readOnly}
        value={edit.summary}
        onChange={(event) => edit.change({ summary: event.currentTarget.value })}
      />
      <ConsensusConflict plan={plan} edit={edit} />
      <ActionBar status={status}>
        <AllCandidatesLink candidate={candidate} />
        {!readOnly && <SaveButtons edit={edit} isAgreed={Boolean(result.agreedAt)} />}
      </ActionBar>
    </Stack>
  );
}
