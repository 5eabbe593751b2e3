import { Anchor, Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog, openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useReconnection } from '../../../lib/offline/use-offline.ts';
import { useMe } from '../../../lib/session.ts';
import { isBlocked } from './autosave.ts';
import { EditProblem } from './edit-problem.tsx';
import { type OpenSheet, outboxOf } from './outbox.ts';
import { useTexts } from './texts.ts';
import { sheetKey } from './unsent-store.ts';
import { sheetOnScreen } from './use-autosave.ts';

const hasProblem = ({ autosave }: OpenSheet): boolean => Object.values(autosave.state.edits).some(isBlocked);

function ProblemsDialog(): ReactNode {
  const t = useTexts();
  const sheets = outboxOf(useMe().id).unsent.useValue().filter(hasProblem);
  const refused = sheets.flatMap(({ autosave }) =>
    Object.entries(autosave.state.edits).flatMap(([cellId, { refusal }]) =>
      refusal ? { autosave, cellId } : [],
    ),
  );
  function retryAll(): void {
    for (const { autosave, cellId } of refused) autosave.insist(cellId);
  }
  return (
    <Dialog
      title={t('problemsTitle')}
      description={t(sheets.length > 0 ? 'problemsBody' : 'problemsGone')}
      size={640}
    >
      {refused.length > 1 && <Button onClick={retryAll}>{t('retryAll')}</Button>}
      {sheets.map(({ ref, autosave }) => (
        <Stack key={sheetKey(ref)} gap="xs">
          <Text fw={600}>{ref.title}</Text>
          {Object.entries(autosave.state.edits)
            .filter(([, edit]) => isBlocked(edit))
            .map(([cellId, edit]) => (
              <div key={cellId}>
                <Text mb={4}>{ref.cellNames[cellId]}</Text>
                <EditProblem cellId={cellId} edit={edit} autosave={autosave} quotesMine />
              </div>
            ))}
        </Stack>
      ))}
    </Dialog>
  );
}

/** Stands on every page, and so has ratings sent from every page. It shows only while they cannot be. */
export function UnsentBanner(): ReactNode {
  const t = useTexts();
  const unsent = outboxOf(useMe().id).unsent.useValue();
  const shownKey = sheetOnScreen.useValue();
  useReconnection();
  const troubled = unsent.filter((sheet) => hasProblem(sheet) && sheetKey(sheet.ref) !== shownKey);
  if (troubled.length > 0) {
    return (
      <Notice tone="bad">
        {t('problems', { count: troubled.length })}{' '}
        <Anchor
          component="button"
          inherit
          c="inherit"
          underline="always"
          onClick={() => openDialog(<ProblemsDialog />)}
        >
          {t('showProblems')}
        </Anchor>
      </Notice>
    );
  }
  const isWaiting = !shownKey && unsent.some(({ autosave }) => autosave.state.isOffline);
  return isWaiting && <Notice tone="warning">{t('unsent', { count: unsent.length })}</Notice>;
}
