import { Button, Menu } from '@mantine/core';
import { IconLogin } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, DataTable, Detail } from '../../../kit/data-table.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { type AccountProps, useMayChange } from './account.tsx';
import { useHistoryTexts } from './history-texts.ts';
import { useTexts } from './texts.ts';

export function DeviceMatch({ match }: { match: boolean | null }): ReactNode {
  const t = useHistoryTexts();
  return (
    match !== null && (
      <Status tone={match ? 'neutral' : 'warning'}>{t(match ? 'sameDevice' : 'otherDevice')}</Status>
    )
  );
}

export function SignInsTab({ account }: AccountProps): ReactNode {
  const t = useHistoryTexts();
  const title = useTexts()('signIns');
  const common = useCommonTexts();
  const format = useFormat();
  const search = useSearchBox();
  const mayChange = useMayChange(account);
  const { uid, fingerprint: bound } = account;
  const update = trpc.accounts.update.useMutation({ onError: toastError });
  const clear = (
    <Button variant="default" onClick={() => update.mutate({ uid, fingerprint: null })}>
      {t('clear')}
    </Button>
  );
  return (
    <Section
      title={title}
      description={t(bound ? 'boundBody' : 'unboundBody')}
      actions={mayChange && bound && clear}
    >
      <DataTable
        label={title}
        query={trpc.signIns.list.useInfiniteQuery({ uid, search: search.term }, PAGED)}
        search={search}
        empty={<Empty icon={IconLogin} title={t('noSignIns')} />}
        rowKey={({ id }) => id}
        columns={[
          { header: t('date'), width: 200, cell: ({ createdAt }) => format.dateTime(createdAt) },
          {
            header: t('address'),
            phone: 'bare',
            cell: ({ address, userAgent }) => (
              <>
                {address}
                <Detail>{userAgent}</Detail>
              </>
            ),
          },
          {
            header: t('device'),
            width: 150,
            phone: 'bare',
            cell: ({ fingerprint }) => <DeviceMatch match={bound === null ? null : fingerprint === bound} />,
          },
          {
            header: common('status'),
            width: 140,
            phone: 'bare',
            cell: ({ status, expiresAt }) =>
              t(status === 'active' && Date.parse(expiresAt) < Date.now() ? 'expired' : status),
          },
        ]}
        rowActions={({ fingerprint, createdAt }) =>
          mayChange &&
          fingerprint &&
          fingerprint !== bound && (
            <ActionMenu name={format.dateTime(createdAt)}>
              <Menu.Item onClick={() => update.mutate({ uid, fingerprint })}>{t('bind')}</Menu.Item>
            </ActionMenu>
          )
        }
      />
    </Section>
  );
}
