import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Autosave, type Content, type Edit, SUBMISSION } from './autosave.ts';
import { NOTEPAD } from './kept-sheets.ts';
import { StaleNotice } from './stale-notice.tsx';
import { useTexts } from './texts.ts';

function Quoted({ cellId, score, evidence }: Content & { cellId: string }): ReactNode {
  const t = useTexts();
  const mark = score === 'not_observed' ? t('notObserved') : (score ?? t('noScore'));
  return (
    <Text mt={4} style={{ whiteSpace: 'pre-wrap' }}>
      <b>{cellId === NOTEPAD || cellId === SUBMISSION ? t(cellId) : mark}</b>
      {evidence && ` · ${evidence}`}
    </Text>
  );
}

interface EditProblemProps {
  cellId: string;
  edit: Edit | undefined;
  autosave: Autosave;
  /** Where the user's own version is not on screen beside it. */
  quotesMine?: boolean;
}

/** Why an edit is not saved, and what the user can do about it. */
export function EditProblem({ cellId, edit, autosave, quotesMine }: EditProblemProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const insist = (): void => autosave.insist(cellId);
  const discard = (): void => autosave.discard(cellId);
  if (edit?.conflict) {
    return (
      <StaleNotice onKeep={insist} onDiscard={discard}>
        {quotesMine && <Quoted cellId={cellId} {...edit.content} />}
        {t('conflict')}
        <Quoted {...edit.conflict} />
      </StaleNotice>
    );
  }
  return (
    edit?.refusal && (
      <Notice tone="bad">
        {t('notSaved', { reason: edit.refusal })}
        <Quoted cellId={cellId} {...edit.content} />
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
