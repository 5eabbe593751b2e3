import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ActionMenu, DataTable } from '../../kit/data-table.tsx';
import { PAGED, useSearchBox } from '../../kit/paged-list.tsx';
import { Empty } from '../../kit/states.tsx';
import { Status } from '../../kit/status.tsx';
import { useFormat } from '../../lib/format.ts';
import { useWorkspace } from '../../lib/session.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc } from '../../lib/trpc.ts';
import { EngagementLink } from '../../modules/engagements/engagements/engagement-link.tsx';
import { HoldItem } from './hold-item.tsx';
import { useTexts } from './texts.ts';

export function RetentionTable(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id: workspaceId } = useWorkspace();
  const search = useSearchBox();
  return (
    <DataTable
      label={t('scheduleTitle')}
      query={trpc.privacy.retention.useInfiniteQuery({ workspaceId, search: search.term }, PAGED)}
      search={search}
      empty={<Empty icon={IconCalendarTime} title={t('nothingRetained')} />}
      rowKey={({ id }) => id}
      columns={[
        {
          header: common('engagement'),
          cell: (engagement) => <EngagementLink {...engagement} />,
        },
        { header: common('company'), phone: 'bare', cell: ({ companyName }) => companyName },
        { header: t('candidates'), width: 130, cell: ({ candidateCount }) => format.number(candidateCount) },
        {
          header: t('erasure'),
          width: 160,
          cell: ({ dueAt, isHeld }) =>
            dueAt ? (
              format.date(dueAt)
            ) : (
              <Status tone={isHeld ? 'info' : 'neutral'}>{t(isHeld ? 'held' : 'notScheduled')}</Status>
            ),
        },
      ]}
      rowActions={(engagement) => (
        <ActionMenu name={engagement.title}>
          <HoldItem {...engagement} />
        </ActionMenu>
      )}
    />
  );
}
