import { recommendation } from '@postern/contract/consensus';
import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { ConflictNotice } from '../../../kit/conflict-notice.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import { useTexts } from './texts.ts';
import type { ConsensusEdit } from './use-consensus-edit.ts';

export function ConsensusConflict({ plan, edit }: { plan: Plan; edit: ConsensusEdit }): ReactNode {
  const t = useTexts();
  const ratings = useRatingTexts();
  const format = useFormat();
  if (edit.conflict.length === 0) return null;

  function describeScore(score: unknown): string {
    if (typeof score !== 'number') return ratings(score ? 'notObserved' : 'noScore');
    return `${format.number(score)} ${plan.scale.find(({ value }) => value === score)?.label ?? ''}`.trim();
  }
  const describeRecommendation = (value: unknown): string =>
    t(recommendation.safeParse(value).data ?? 'noRecommendation');
  const fields = edit.conflict.map((field) => {
    const [kind, competencyId] = field.name.split(':');
    const name = plan.competencies.find(({ id }) => id === competencyId)?.name;
    if (kind === 'summary' || kind === 'companySummary') return { ...field, label: t(kind) };
    if (kind === 'comment') return { ...field, label: t('commentOn', { name }) };
    const label = kind === 'score' ? t('agreedScoreFor', { name }) : t('recommendation');
    const describe = kind === 'score' ? describeScore : describeRecommendation;
    return { ...field, label, mine: describe(field.mine), theirs: describe(field.theirs) };
  });
  return <ConflictNotice fields={fields} choose={edit.choose} />;
}
