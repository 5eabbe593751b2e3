import { Button, Menu } from '@mantine/core';
import { accountStatus } from '@postern/contract/accounts';
import type { ReactNode } from 'react';
import { AccountPrivacyItems } from '../../../app/privacy/account-privacy-items.tsx';
import { AddButton } from '../../../kit/add-button.tsx';
import { ActionMenu } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type AccountProps, useMayChange } from './account.tsx';
import { EditAccountDialog, StatusDialog, useResetLink } from './account-dialogs.tsx';
import { BookingDialog } from './booking-dialog.tsx';
import { useTexts } from './texts.ts';

export function AccountActions({ account }: AccountProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const mayChange = useMayChange(account);
  const isAdmin = useWorkspace().level === 'admin';
  const showResetLink = useResetLink();
  const privacyItems = <AccountPrivacyItems account={account} />;
  if (!mayChange) {
    return (
      isAdmin && (
        <ActionMenu name={account.name} outlined>
          {privacyItems}
        </ActionMenu>
      )
    );
  }
  return (
    <>
      <AddButton dialog={<BookingDialog account={account} kind="topUp" />}>{t('topUp')}</AddButton>
      <Button variant="default" onClick={() => openDialog(<BookingDialog account={account} kind="deduct" />)}>
        {t('deduct')}
      </Button>
      <ActionMenu name={account.name} outlined>
        <Menu.Item onClick={() => openDialog(<EditAccountDialog account={account} />)}>
          {common('edit')}
        </Menu.Item>
        {account.status === 'active' && (
          <Menu.Item onClick={() => showResetLink(account.uid)}>{t('resetLink')}</Menu.Item>
        )}
        {accountStatus.options
          .filter((status) => status !== account.status)
          .map((status) => (
            <Menu.Item
              key={status}
              onClick={() => openDialog(<StatusDialog account={account} status={status} />)}
            >
              {t(`${status}Verb`)}
            </Menu.Item>
          ))}
        {privacyItems}
      </ActionMenu>
    </>
  );
}
