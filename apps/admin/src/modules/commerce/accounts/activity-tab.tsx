import { dossierModule } from '@postern/contract/shop';
import { IconActivity } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { useFormat } from '../../../lib/format.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import type { AccountProps } from './account.tsx';
import { useHistoryTexts } from './history-texts.ts';
import { useShopTexts } from './shop-texts.ts';
import { DeviceMatch } from './sign-ins-tab.tsx';
import { useTexts } from './texts.ts';

const EXPLAINED = [
  'insufficient_credits',
  'preview_outdated',
  'document_failed',
  'session_ended',
  'wrong_uid_or_password',
  'account_closed',
] as const;

function UsageEvent({ entry }: { entry: Outputs['credits']['usage']['items'][number] }): ReactNode {
  const t = useHistoryTexts();
  const shop = useShopTexts();
  const reason = EXPLAINED.find((known) => known === entry.reason);
  const modules = dossierModule.options
    .filter((module) => entry.modules.includes(module))
    .map((module) => shop(module));
  const dossier = entry.periodFrom && `${entry.periodFrom} – ${entry.periodTo} (${modules.join(', ')})`;
  return (
    <>
      {t(entry.kind)}
      <Detail>{[reason && t(reason), entry.note || dossier].filter(Boolean).join(' · ')}</Detail>
    </>
  );
}

export function ActivityTab({ account: { uid } }: AccountProps): ReactNode {
  const t = useHistoryTexts();
  const general = useTexts();
  const format = useFormat();
  const search = useSearchBox();
  return (
    <DataTable
      label={general('activity')}
      query={trpc.credits.usage.useInfiniteQuery({ uid, search: search.term }, PAGED)}
      search={search}
      empty={<Empty icon={IconActivity} title={t('noActivity')} />}
      rowKey={({ id }) => id}
      columns={[
        { header: t('event'), cell: (entry) => <UsageEvent entry={entry} /> },
        { header: t('date'), width: 200, phone: 'bare', cell: ({ createdAt }) => format.dateTime(createdAt) },
        {
          header: t('device'),
          width: 150,
          phone: 'bare',
          cell: ({ fingerprintMatch }) => <DeviceMatch match={fingerprintMatch} />,
        },
        {
          header: general('credits'),
          width: 100,
          align: 'right',
          cell: ({ creditsUsed }) => format.number(-creditsUsed, { signDisplay: 'exceptZero' }),
        },
        {
          header: general('balance'),
          width: 100,
          align: 'right',
          cell: ({ balanceAfter }) => format.number(balanceAfter),
        },
      ]}
    />
  );
}
