import { Button, Group, Text } from '@mantine/core';
import type { User } from '@postern/contract/installation';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../kit/data-table.tsx';
import { openDialog } from '../../kit/dialog.tsx';
import { ConfirmDialog } from '../../kit/form-dialog.tsx';
import { PAGED, useSearchBox } from '../../kit/paged-list.tsx';
import { Empty } from '../../kit/states.tsx';
import { Status } from '../../kit/status.tsx';
import { toastError } from '../../kit/toast.ts';
import { useMe } from '../../lib/session.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc } from '../../lib/trpc.ts';
import { RecoveryMenu } from '../../modules/identity/resets/recovery-menu.tsx';
import { useTexts } from './texts.ts';

function DisableDialog({ user }: { user: User }): ReactNode {
  const t = useTexts();
  const set = trpc.installation.setUserDisabled.useMutation();
  return (
    <ConfirmDialog
      title={t('disableTitle', { name: user.name })}
      description={t('disableBody')}
      confirmLabel={t('disable')}
      danger
      onConfirm={() => set.mutateAsync({ userId: user.id, disabled: true })}
    />
  );
}

function EraseDialog({ user }: { user: User }): ReactNode {
  const t = useTexts();
  const erase = trpc.installation.eraseUser.useMutation();
  return (
    <ConfirmDialog
      title={t('eraseTitle', { name: user.name })}
      description={t('eraseBody')}
      confirmLabel={t('eraseForGood')}
      danger
      typeToConfirm={user.name}
      onConfirm={(confirmName) => erase.mutateAsync({ userId: user.id, confirmName })}
    />
  );
}

function Toggle({ user }: { user: User }): ReactNode {
  const t = useTexts();
  const set = trpc.installation.setUserDisabled.useMutation({ onError: toastError });
  const enable = () => set.mutate({ userId: user.id, disabled: false });
  return (
    <Group gap="xs" wrap="nowrap" justify="flex-end">
      {user.disabled && (
        <Button size="xs" variant="default" c="red.8" onClick={() => openDialog(<EraseDialog user={user} />)}>
          {t('erase')}
        </Button>
      )}
      <Button
        size="xs"
        variant="default"
        onClick={user.disabled ? enable : () => openDialog(<DisableDialog user={user} />)}
      >
        {t(user.disabled ? 'enable' : 'disable')}
      </Button>
      {!user.disabled && <RecoveryMenu user={user} />}
    </Group>
  );
}

export function UsersTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const me = useMe();
  const search = useSearchBox();
  return (
    <DataTable
      label={t('users')}
      query={trpc.installation.users.useInfiniteQuery({ search: search.term }, PAGED)}
      search={search}
      empty={<Empty icon={IconUsers} title={t('noUsers')} />}
      rowKey={({ id }) => id}
      columns={[
        {
          header: common('name'),
          cell: ({ name, email }) => (
            <>
              <Text fw={500}>{name}</Text>
              <Detail>{email}</Detail>
            </>
          ),
        },
        {
          header: common('status'),
          phone: 'bare',
          cell: ({ disabled, isOwner }) =>
            disabled ? (
              <Status tone="bad">{t('disabled')}</Status>
            ) : (
              <Status tone={isOwner ? 'info' : 'good'}>{t(isOwner ? 'owner' : 'active')}</Status>
            ),
        },
        {
          header: t('secondFactor'),
          cell: ({ hasSecondFactor }) => t(hasSecondFactor ? 'factorOn' : 'factorOff'),
        },
      ]}
      rowActions={(user) => user.id !== me.id && <Toggle user={user} />}
    />
  );
}
