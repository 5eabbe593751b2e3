import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import type { Candidate, Subject } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { Autosave } from './autosave.ts';
import { useTexts } from './texts.ts';

interface SubmitProps {
  candidate: Candidate;
  undecided: number;
  autosave: Autosave;
}

export function SubmitDialog({ candidate, undecided, autosave }: SubmitProps): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.ratings.submit.useMutation();

  async function submit(): Promise<void> {
    if (!(await autosave.flush())) throw new Error(t('unsaved'));
    await mutateAsync({ candidateId: candidate.id, restNotObserved: undecided > 0, openCells: undecided });
  }

  return (
    <ConfirmDialog
      title={t('submitTitle', { name: candidate.name })}
      description={t('submitBody')}
      confirmLabel={t('submit')}
      onConfirm={submit}
    >
      {undecided > 0 && <Notice tone="warning">{t('submitRest', { count: undecided })}</Notice>}
    </ConfirmDialog>
  );
}

function AbstainDialog(subject: Subject['ref']): ReactNode {
  const t = useTexts();
  const abstain = trpc.ratings.abstain.useMutation();
  return (
    <ConfirmDialog
      title={t('abstainTitle')}
      description={t(subject.subjectType === 'candidate' ? 'abstainCandidate' : 'abstainEngagement')}
      confirmLabel={t('abstain')}
      onConfirm={() => abstain.mutateAsync(subject)}
    />
  );
}

export function AbstainButton(subject: Subject['ref']): ReactNode {
  const t = useTexts();
  return (
    <Button variant="default" onClick={() => openDialog(<AbstainDialog {...subject} />)}>
      {t('abstain')}
    </Button>
  );
}
