import { Menu } from '@mantine/core';
import type { User } from '@postern/contract/installation';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { toast, toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { trpcClient } from '../../../lib/trpc.ts';
import { RemoveAllDialog } from '../factors/factor-dialogs.tsx';
import { useTexts as useFactorTexts } from '../factors/texts.ts';
import { whenProven } from '../factors/when-proven.tsx';
import { useTexts } from './texts.ts';

/** What the owner can do for somebody who has lost a password or a device. */
export function RecoveryMenu({ user }: { user: User }): ReactNode {
  const t = useTexts();
  const factorTexts = useFactorTexts();
  const format = useFormat();
  async function issue(): Promise<void> {
    const { url, expiresAt } = await trpcClient.resets.issue.mutate({ userId: user.id });
    openDialog(
      <SecretDialog
        title={t('issuedTitle', { name: user.name })}
        description={t('issuedBody', { time: format.dateTime(expiresAt) })}
        label={t('link')}
        secret={url}
        copyLabel={t('copyLink')}
      />,
    );
  }
  async function signOut(): Promise<void> {
    await trpcClient.sessions.endAllOf.mutate({ userId: user.id });
    toast(t('signedOut', { name: user.name }));
  }
  return (
    <ActionMenu name={user.name}>
      <Menu.Item onClick={() => whenProven(issue).catch(toastError)}>{t('issue')}</Menu.Item>
      <Menu.Item onClick={() => whenProven(signOut).catch(toastError)}>{t('signOut')}</Menu.Item>
      {user.hasSecondFactor && (
        <Menu.Item color="red.8" onClick={() => openDialog(<RemoveAllDialog user={user} />)}>
          {factorTexts('removeAll')}
        </Menu.Item>
      )}
    </ActionMenu>
  );
}
