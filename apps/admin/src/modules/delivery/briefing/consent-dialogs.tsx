import { Button, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog, DialogButtons, useCloseDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ConsentStatus, type Replies } from './reply-status.tsx';
import { useTexts } from './texts.ts';

function Wording({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Paper withBorder p="sm" mt={6}>
      <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Text>
    </Paper>
  );
}

export function RecordConsentDialog({ id, name, isGiven }: Replies & { isGiven: boolean }): ReactNode {
  const t = useTexts();
  const desk = trpc.briefing.preview.useQuery({ audience: 'candidate', targetId: id });
  const record = trpc.briefing.recordConsent.useMutation({ onSuccess: () => toast(t('recorded')) });
  const wording = isGiven ? desk.data?.consent?.wording : undefined;
  const action = isGiven ? 'recordGiven' : 'recordWithdrawn';
  return (
    <ConfirmDialog
      title={t(`${action}Title`, { name })}
      description={t(`${action}Lead`)}
      confirmLabel={t(action)}
      waitsFor={isGiven ? desk : undefined}
      onConfirm={() => record.mutateAsync({ candidateId: id, isGiven, wording })}
    >
      <Wording text={wording} />
    </ConfirmDialog>
  );
}

export function ConsentHistoryDialog({ name, consents }: Replies): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const close = useCloseDialog();
  return (
    <Dialog title={t('historyTitle', { name })}>
      {consents.map(({ at, wording }, index) => (
        <div key={at}>
          <ConsentStatus consents={consents.slice(index)} isWithheld={false} />
          <Wording text={wording} />
        </div>
      ))}
      <DialogButtons>
        <Button variant="default" data-autofocus onClick={close}>
          {common('done')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
