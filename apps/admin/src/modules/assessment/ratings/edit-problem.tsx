import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import type { Autosave, Content, Edit } from './autosave.ts';
import { StaleNotice } from './stale-notice.tsx';
import { useTexts } from './texts.ts';

function Quoted({ score, evidence }: Content): ReactNode {
  const t = useTexts();
  return (
    <Text mt={4} style={{ whiteSpace: 'pre-wrap' }}>
      <b>{score === 'not_observed' ? t('notObserved') : (score ?? t('noScore'))}</b>
      {evidence && ` · ${evidence}`}
    </Text>
  );
}

interface EditProblemProps {
  cellId: string;
  edit: Edit | undefined;
  autosave: Autosave;
}

/** Why an edit is not saved, and what the user can do about it. */
export function EditProblem({ cellId, edit, autosave }: EditProblemProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const insist = (): void => autosave.insist(cellId);
  const discard = (): void => autosave.discard(cellId);
  if (edit?.conflict) {
    return (
      <StaleNotice onKeep={insist} onDiscard={discard}>
        {t('conflict')}
        <Quoted {...edit.conflict} />
      </StaleNotice>
    );
  }
  return (
    edit?.refusal && (
      <Notice tone="bad">
        {t('notSaved', { reason: edit.refusal })}
        <Quoted {...edit.content} />
        <Group gap="xs" mt="xs">
          <Button variant="default" onClick={insist}>
            {common('tryAgain')}
          </Button>
          <Button variant="default" onClick={discard}>
            {t('discard')}
          </Button>
        </Group>
      </Notice>
    )
  );
}
