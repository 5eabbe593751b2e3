import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { ConflictNotice } from '../../../kit/conflict-notice.tsx';
import { useTexts as useRatingTexts } from '../ratings/texts.ts';
import { useTexts } from './texts.ts';
import type { ConsensusEdit } from './use-consensus-edit.ts';

export function ConsensusConflict({ plan, edit }: { plan: Plan; edit: ConsensusEdit }): ReactNode {
  const t = useTexts();
  const ratings = useRatingTexts();
  if (edit.conflict.length === 0) return null;

  function describeScore(score: unknown): string {
    const level = plan.scale.find(({ value }) => value === score);
    return level ? `${level.value} ${level.label}` : ratings(score ? 'notObserved' : 'noScore');
  }
  const fields = edit.conflict.map((field) => {
    const [kind, competencyId] = field.name.split(':');
    const name = plan.competencies.find(({ id }) => id === competencyId)?.name;
    if (kind !== 'score') return { ...field, label: name ? t('commentOn', { name }) : t('summary') };
    const label = t('agreedScoreFor', { name });
    return { ...field, label, mine: describeScore(field.mine), theirs: describeScore(field.theirs) };
  });
  return <ConflictNotice fields={fields} choose={edit.choose} />;
}
