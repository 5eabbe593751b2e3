import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Status } from '../../../kit/status.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import type { Recipient } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { type DocumentRow, isReleasedTo } from './document-menu.tsx';
import { PdfDefectNotice } from './pdf-defect.tsx';
import { useTexts } from './texts.ts';

interface ReleaseProps {
  document: DocumentRow;
  recipient: Recipient;
}

function ReleaseDialog({ document, recipient: { name, audience } }: ReleaseProps): ReactNode {
  const t = useTexts();
  const release = trpc.documents.release.useMutation();
  return (
    <ConfirmDialog
      title={t('releaseTitle', { name })}
      description={t('releaseBody', { name, title: document.title })}
      confirmLabel={t('release')}
      onConfirm={() => release.mutateAsync({ documentId: document.id, audience })}
    >
      <PdfDefectNotice defect={document.defect} />
    </ConfirmDialog>
  );
}

/** Releasing asks first, since a report once read cannot be unread. Withdrawing does not. */
export function ReleaseSwitch({
  document,
  recipient,
  canWrite,
}: ReleaseProps & { canWrite: boolean }): ReactNode {
  const t = useTexts();
  const { name, audience } = recipient;
  const withdraw = trpc.documents.withdraw.useMutation({
    onSuccess: () => toast(t('withdrawn', { name })),
    onError: toastError,
  });
  const isReleased = isReleasedTo(document, recipient);
  const state = t(isReleased ? 'released' : 'hidden');
  if (!canWrite) return <Status tone={isReleased ? 'good' : 'neutral'}>{state}</Status>;
  return (
    <Switch
      aria-label={t('releaseTo', { name, title: document.title })}
      label={state}
      c={isReleased ? undefined : 'dimmed'}
      color="teal.8"
      withThumbIndicator={false}
      checked={isReleased}
      onChange={() =>
        isReleased
          ? withdraw.mutate({ documentId: document.id, audience })
          : openDialog(<ReleaseDialog document={document} recipient={recipient} />)
      }
    />
  );
}
