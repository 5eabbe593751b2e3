import { Button, Menu } from '@mantine/core';
import { LINES_PER_EXPORT } from '@postern/contract/credits';
import { IconDownload, IconReceipt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { DownloadButton } from '../../../kit/download-button.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { toastError } from '../../../kit/toast.ts';
import { downloadFile } from '../../../lib/files.ts';
import { useFormat } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { AccountProps } from './account.tsx';
import { BalanceChart } from './balance-chart.tsx';
import { useHistoryTexts } from './history-texts.ts';
import { useTexts } from './texts.ts';

function ExportButton({ account: { uid, entryCount } }: AccountProps): ReactNode {
  const t = useHistoryTexts();
  const name = `${useTexts()('statement')} ${uid}`;
  const format = useFormat();
  const url = `/admin/files/accounts/${uid}/statement?language=${useLanguage()}`;
  if (entryCount <= LINES_PER_EXPORT) {
    return (
      <DownloadButton url={url} fileName={`${name}.xlsx`}>
        {t('export')}
      </DownloadButton>
    );
  }
  const parts = Array.from({ length: Math.ceil(entryCount / LINES_PER_EXPORT) }, (_, index) => index + 1);
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={15} />}>
          {t('export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
        {parts.reverse().map((part) => (
          <Menu.Item
            key={part}
            onClick={() => downloadFile(`${url}&part=${part}`, `${name} ${part}.xlsx`).catch(toastError)}
          >
            {t('exportPart', {
              from: format.number((part - 1) * LINES_PER_EXPORT + 1),
              to: format.number(Math.min(entryCount, part * LINES_PER_EXPORT)),
            })}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function StatementTab({ account }: AccountProps): ReactNode {
  const t = useHistoryTexts();
  const general = useTexts();
  const format = useFormat();
  const search = useSearchBox();
  const { uid } = account;
  return (
    <>
      <BalanceChart uid={uid} />
      <DataTable
        label={general('statement')}
        query={trpc.credits.statement.useInfiniteQuery({ uid, search: search.term }, PAGED)}
        search={search}
        toolbar={account.entryCount > 0 && <ExportButton account={account} />}
        empty={<Empty icon={IconReceipt} title={t('noEntries')} />}
        rowKey={({ position }) => String(position)}
        columns={[
          {
            header: t('event'),
            cell: ({ kind, note }) => (
              <>
                {t(kind)}
                <Detail>{note}</Detail>
              </>
            ),
          },
          {
            header: t('date'),
            width: 200,
            phone: 'bare',
            cell: ({ createdAt }) => format.dateTime(createdAt),
          },
          {
            header: general('credits'),
            width: 110,
            align: 'right',
            cell: ({ amount }) => format.number(amount, { signDisplay: 'always' }),
          },
          {
            header: general('balance'),
            width: 110,
            align: 'right',
            cell: ({ balanceAfter }) => format.number(balanceAfter),
          },
        ]}
      />
    </>
  );
}
