import { MAX_LOGO_BYTES } from '@postern/contract/reports';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { PictureField } from './picture-field.tsx';
import { useTexts } from './texts.ts';

/** The logo's box on the letterhead, at 300 dots an inch. */
const LIMITS = { width: 625, height: 167, maxBytes: MAX_LOGO_BYTES };

function RemoveLogoDialog({ workspaceId }: { workspaceId: string }): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.reports.setLogo.useMutation();
  return (
    <ConfirmDialog
      title={t('removeLogoTitle')}
      description={t('removeLogoBody')}
      confirmLabel={t('remove')}
      danger
      onConfirm={() => mutateAsync({ workspaceId, base64: null })}
    />
  );
}

export function LogoField({ workspaceId }: { workspaceId: string }): ReactNode {
  const t = useTexts();
  const { mutate, isPending } = trpc.reports.setLogo.useMutation({
    onSuccess: () => toast(t('logoSaved')),
    onError: toastError,
  });
  return (
    <Loaded query={trpc.reports.logo.useQuery({ workspaceId })}>
      {({ logo }) => (
        <PictureField
          kind="logo"
          picture={logo}
          limits={LIMITS}
          isPending={isPending}
          onChoose={(base64) => mutate({ workspaceId, base64 })}
          onRemove={() => openDialog(<RemoveLogoDialog workspaceId={workspaceId} />)}
        />
      )}
    </Loaded>
  );
}
