import { NativeSelect } from '@mantine/core';
import { accountStatus } from '@postern/contract/accounts';
import { IconWallet } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { RowLink } from '../../../kit/links.tsx';
import { PageHeader } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AccountStatus } from './account.tsx';
import { NewAccountDialog } from './account-dialogs.tsx';
import { Blocks } from './blocks.tsx';
import { useTexts } from './texts.ts';

export function AccountsPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id: workspaceId, level } = useWorkspace();
  const search = useSearchBox();
  const [chosen, choose] = useState('');
  const status = accountStatus.safeParse(chosen).data;
  const add = atLeast(level, 'write') && <AddButton dialog={<NewAccountDialog />}>{t('new')}</AddButton>;
  return (
    <>
      <PageHeader title={t('customers')} actions={add} />
      <Blocks />
      <DataTable
        label={t('customers')}
        query={trpc.accounts.list.useInfiniteQuery({ workspaceId, search: search.term, status }, PAGED)}
        search={search}
        toolbar={
          <NativeSelect
            aria-label={common('status')}
            value={chosen}
            onChange={(event) => choose(event.currentTarget.value)}
            data={[
              { value: '', label: t('anyStatus') },
              ...accountStatus.options.map((value) => ({ value, label: t(value) })),
            ]}
          />
        }
        empty={
          status ? (
            <Empty icon={IconWallet} title={t('noneWithStatus')} />
          ) : (
            <Empty icon={IconWallet} title={t('emptyTitle')} description={t('emptyBody')} action={add} />
          )
        }
        rowKey={({ uid }) => uid}
        columns={[
          {
            header: common('name'),
            cell: ({ uid, name, email }) => (
              <>
                <RowLink to="/w/$workspaceId/accounts/$uid" params={{ workspaceId, uid }}>
                  {name}
                </RowLink>
                <Detail>{email}</Detail>
              </>
            ),
          },
          { header: t('uid'), width: 240, phone: 'bare', cell: ({ uid }) => uid },
          {
            header: t('lastSignIn'),
            width: 160,
            phone: 'hidden',
            cell: ({ lastSignInAt }) => (lastSignInAt ? format.date(lastSignInAt) : t('never')),
          },
          {
            header: common('status'),
            width: 120,
            phone: 'bare',
            cell: (account) => <AccountStatus {...account} />,
          },
          { header: t('balance'), width: 110, align: 'right', cell: ({ balance }) => format.number(balance) },
        ]}
      />
    </>
  );
}
