import { Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { RowLink } from '../../../kit/links.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { atLeast } from '../../../lib/session.ts';
import { useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { LinkStatus } from '../../delivery/links/link-status.tsx';
import { ImportButton } from '../import/import-button.tsx';
import { AddCandidateDialog } from './candidate-dialogs.tsx';
import { useTexts } from './texts.ts';

function ReleaseStatus({ released, total }: { released: number; total: number }): ReactNode {
  const t = useTexts();
  if (total === 0)
    return (
      <Text span c="dimmed">
        {t('noDocuments')}
      </Text>
    );
  return <Status tone={released > 0 ? 'good' : 'warning'}>{t('released', { released, total })}</Status>;
}

export function CandidatesTab(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const engagement = useEngagement();
  const { id: engagementId, workspaceId } = engagement;
  const search = useSearchBox();
  const add = atLeast(engagement.level, 'write') && (
    <AddButton dialog={<AddCandidateDialog engagement={engagement} />}>{t('add')}</AddButton>
  );
  return (
    <DataTable
      label={t('candidates')}
      query={trpc.candidates.list.useInfiniteQuery({ engagementId, search: search.term }, PAGED)}
      search={search}
      toolbar={
        <>
          <ImportButton engagement={engagement} />
          {add}
        </>
      }
      empty={<Empty icon={IconUsers} title={t('emptyTitle')} description={t('emptyBody')} action={add} />}
      rowKey={({ id }) => id}
      columns={[
        {
          header: common('name'),
          cell: ({ id, name, position, department }) => (
            <>
              <RowLink to="/w/$workspaceId/candidates/$candidateId" params={{ workspaceId, candidateId: id }}>
                {name}
              </RowLink>
              <Detail>{[position, department].filter(Boolean).join(' · ')}</Detail>
            </>
          ),
        },
        {
          header: common('email'),
          phone: 'hidden',
          cell: ({ email }) => (
            <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
              {email}
            </Text>
          ),
        },
        {
          header: t('documents'),
          width: 180,
          cell: (row) => <ReleaseStatus released={row.releasedCount} total={row.documentCount} />,
        },
        { header: t('link'), width: 180, cell: ({ link }) => <LinkStatus link={link} /> },
      ]}
    />
  );
}
