import { Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../kit/dialog.tsx';
import { ConfirmDialog } from '../../kit/form-dialog.tsx';
import { toast } from '../../kit/toast.ts';
import { useWorkspace } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { ExportItem } from './export-item.tsx';
import { useTexts } from './texts.ts';

interface Props {
  account: { uid: string; name: string; erasedAt: string | null };
}

function EraseAccountDialog({ account: { uid, name } }: Props): ReactNode {
  const t = useTexts();
  const erase = trpc.accounts.erase.useMutation({ onSuccess: () => toast(t('erased')) });
  return (
    <ConfirmDialog
      title={t('eraseTitle', { name })}
      description={t('eraseBody')}
      confirmLabel={t('erase')}
      danger
      typeToConfirm={uid}
      onConfirm={(confirmUid) => erase.mutateAsync({ uid, confirmUid })}
    />
  );
}

/** For the menu of a customer's page. */
export function AccountPrivacyItems({ account }: Props): ReactNode {
  const t = useTexts();
  if (useWorkspace().level !== 'admin') return null;
  return (
    <>
      <ExportItem url={`/admin/files/account-data/${account.uid}`} name={account.uid} />
      {!account.erasedAt && (
        <Menu.Item color="red" onClick={() => openDialog(<EraseAccountDialog account={account} />)}>
          {t('erase')}
        </Menu.Item>
      )}
    </>
  );
}
