import { NativeSelect, Textarea } from '@mantine/core';
import { MAX_SUMMARY_LENGTH, recommendation } from '@postern/contract/consensus';
import type { ReactNode } from 'react';
import classes from './consensus.module.css';
import { useTexts } from './texts.ts';
import type { ConsensusEdit } from './use-consensus-edit.ts';

interface VerdictProps {
  edit: ConsensusEdit;
  readOnly: boolean;
}

export function Summaries({ edit, readOnly, maxRows }: VerdictProps & { maxRows?: number }): ReactNode {
  const t = useTexts();
  return (
    <div className={classes.texts}>
      {(['summary', 'companySummary'] as const).map((field) => (
        <Textarea
          key={field}
          label={t(field)}
          description={t(`${field}Hint`)}
          autosize
          minRows={maxRows ?? 4}
          maxRows={maxRows}
          maxLength={MAX_SUMMARY_LENGTH}
          readOnly={readOnly}
          value={edit[field]}
          onChange={(event) => edit.change({ [field]: event.currentTarget.value })}
        />
      ))}
    </div>
  );
}

export function RecommendationField({ edit, readOnly }: VerdictProps): ReactNode {
  const t = useTexts();
  if (readOnly) return edit.recommendation && <b>{t(edit.recommendation)}</b>;
  return (
    <NativeSelect
      aria-label={t('recommendation')}
      data={[
        { value: '', label: t('noRecommendation') },
        ...recommendation.options.map((value) => ({ value, label: t(value) })),
      ]}
      value={edit.recommendation ?? ''}
      onChange={(event) => edit.change({ recommendation: event.currentTarget.value || null })}
    />
  );
}
