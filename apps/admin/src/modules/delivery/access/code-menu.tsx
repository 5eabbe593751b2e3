import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { LinkProps } from '../links/link-status.tsx';
import { PasscodeDialog } from './passcode.tsx';
import { useTexts } from './texts.ts';

function SwitchCodeDialog({ link, name }: LinkProps): ReactNode {
  const t = useTexts();
  const requireCode = !link.requireCode;
  const change = trpc.links.requireCode.useMutation({
    onSuccess: ({ passcode }) =>
      passcode
        ? openDialog(<PasscodeDialog name={name} passcode={passcode} />)
        : toast(t(requireCode ? 'required' : 'lifted')),
  });
  return (
    <ConfirmDialog
      title={t(requireCode ? 'requireTitle' : 'liftTitle', { name })}
      description={t(requireCode ? 'requireLead' : 'liftLead')}
      confirmLabel={t(requireCode ? 'require' : 'lift')}
      danger={!requireCode}
      onConfirm={() => change.mutateAsync({ linkId: link.id, requireCode })}
    />
  );
}

function MakePasscodeDialog({ link, name }: LinkProps): ReactNode {
  const t = useTexts();
  const make = trpc.links.makePasscode.useMutation({
    onSuccess: ({ passcode }) => openDialog(<PasscodeDialog name={name} passcode={passcode} />),
  });
  return (
    <ConfirmDialog
      title={t('makeTitle', { name })}
      description={t('makeLead')}
      confirmLabel={t('makePasscode')}
      onConfirm={() => make.mutateAsync({ linkId: link.id })}
    />
  );
}

export function CodeMenuItems(props: LinkProps): ReactNode {
  const t = useTexts();
  const { requireCode, isUnsent } = props.link;
  return (
    <>
      {requireCode && !isUnsent && (
        <Menu.Item onClick={() => openDialog(<MakePasscodeDialog {...props} />)}>
          {t('makePasscode')}
        </Menu.Item>
      )}
      <Menu.Item onClick={() => openDialog(<SwitchCodeDialog {...props} />)}>
        {t(requireCode ? 'lift' : 'require')}
      </Menu.Item>
    </>
  );
}
