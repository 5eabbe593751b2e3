import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { toast } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { trpc } from '../../../lib/trpc.ts';
import { CodeMenuItems } from '../access/code-menu.tsx';
import { TellMenuItem } from '../invitations/notices.tsx';
import { ExpiryInput, useExpiryRules } from './expiry.tsx';
import { hasPassed, type LinkProps } from './link-status.tsx';
import { RotateDialog } from './rotate-dialog.tsx';
import { useTexts } from './texts.ts';

function ExtendDialog({ link, name }: LinkProps): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const expiry = useExpiryRules();
  const current = link.expiresAt && format.isoDay(Date.parse(link.expiresAt) - 1);
  const form = useZodForm(z.object({ expiresAt: expiry.schema }), {
    linkId: link.id,
    expiresAt: hasPassed(link.expiresAt) ? expiry.proposed : current,
  });
  const extend = trpc.links.extend.useMutation({ onSuccess: () => toast(t('extended')) });
  return (
    <FormDialog
      title={t('extendTitle', { name })}
      description={t('extendLead')}
      form={form}
      onSubmit={extend.mutateAsync}
    >
      <ExpiryInput {...form.getInputProps('expiresAt')} />
    </FormDialog>
  );
}

function RevokeDialog({ link, name }: LinkProps): ReactNode {
  const t = useTexts();
  const revoke = trpc.links.revoke.useMutation({ onSuccess: () => toast(t('revoked')) });
  return (
    <ConfirmDialog
      title={t('revokeTitle', { name })}
      description={t('revokeLead')}
      confirmLabel={t('revoke')}
      danger
      onConfirm={() => revoke.mutateAsync({ linkId: link.id })}
    />
  );
}

export function LinkMenu(props: LinkProps): ReactNode {
  const t = useTexts();
  return (
    <ActionMenu name={props.name}>
      <TellMenuItem {...props} />
      <CodeMenuItems {...props} />
      <Menu.Item onClick={() => openDialog(<ExtendDialog {...props} />)}>{t('extend')}</Menu.Item>
      <Menu.Item onClick={() => openDialog(<RotateDialog {...props} />)}>{t('rotate')}</Menu.Item>
      <Menu.Item color="red" onClick={() => openDialog(<RevokeDialog {...props} />)}>
        {t('revoke')}
      </Menu.Item>
    </ActionMenu>
  );
}
