import type { Plan } from '@postern/contract/plan';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useLanguage } from '../../../lib/i18n.ts';
import { contentOf, isBlocked, SUBMISSION } from '../ratings/autosave.ts';
import { useTexts } from './texts.ts';
import type { Seat } from './use-day.ts';

interface SubmitProps {
  exercise: string;
  cells: Plan['cells'];
  seats: Seat[];
  onSubmitted: () => void;
}

/** Needs no network: the submission waits on the device, behind the ratings that it covers. */
export function SubmitExerciseDialog({ exercise, cells, seats, onSubmitted }: SubmitProps): ReactNode {
  const t = useTexts();
  const names = new Intl.ListFormat(useLanguage()).format(seats.map(({ candidate }) => candidate.name));

  async function submit(): Promise<void> {
    if (seats.some(({ autosave }) => Object.values(autosave.state.edits).some(isBlocked)))
      throw new Error(t('undecided'));
    for (const { autosave } of seats) autosave.change(SUBMISSION, {});
    onSubmitted();
  }

  return (
    <ConfirmDialog
      title={t('submitTitle', { exercise })}
      description={t('submitBody', { names })}
      confirmLabel={t('submit')}
      onConfirm={submit}
    >
      {seats.map(({ candidate: { id, name }, autosave }) => {
        const count = cells.filter((cell) => contentOf(autosave.state, cell.id).score === null).length;
        return (
          count > 0 && (
            <Notice key={id} tone="warning">
              {t('unscored', { name, count })}
            </Notice>
          )
        );
      })}
    </ConfirmDialog>
  );
}
