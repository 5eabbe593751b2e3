import { IconBriefcase } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { DataTable } from '../../../kit/data-table.tsx';
import { ButtonLink } from '../../../kit/links.tsx';
import { PageHeader } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { atLeast, useMe, useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { AssignedCandidates } from '../candidates/assigned-candidates.tsx';
import { NewEngagementDialog } from './engagement-dialogs.tsx';
import { EngagementLink } from './engagement-link.tsx';
import { useTexts } from './texts.ts';

function SampleLink(): ReactNode {
  const t = useTexts();
  const current = useWorkspace();
  const sample = useMe().workspaces.find(({ id, isSample }) => isSample && id !== current.id);
  return (
    sample && (
      <ButtonLink variant="default" to="/w/$workspaceId" params={{ workspaceId: sample.id }}>
        {t('seeSample')}
      </ButtonLink>
    )
  );
}

export function NoEngagements(): ReactNode {
  const t = useTexts();
  const { level } = useWorkspace();
  const add = atLeast(level, 'write') && <AddButton dialog={<NewEngagementDialog />}>{t('new')}</AddButton>;
  return (
    <Empty
      icon={IconBriefcase}
      title={t(add ? 'emptyTitle' : 'noneSharedTitle')}
      description={t(add ? 'emptyBody' : 'noneSharedBody')}
      action={
        add && (
          <>
            {add}
            <SampleLink />
          </>
        )
      }
    />
  );
}

export function EngagementsPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id: workspaceId, level } = useWorkspace();
  const search = useSearchBox();
  const add = atLeast(level, 'write') && <AddButton dialog={<NewEngagementDialog />}>{t('new')}</AddButton>;
  return (
    <>
      <PageHeader title={t('engagements')} actions={add} />
      <AssignedCandidates />
      <DataTable
        label={t('engagements')}
        query={trpc.engagements.list.useInfiniteQuery({ workspaceId, search: search.term }, PAGED)}
        search={search}
        empty={<NoEngagements />}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('title'),
            cell: (engagement) => <EngagementLink {...engagement} />,
          },
          { header: common('company'), phone: 'bare', cell: ({ companyName }) => companyName },
          {
            header: t('candidates'),
            width: 120,
            cell: ({ candidateCount }) => format.number(candidateCount),
          },
          {
            header: t('created'),
            width: 140,
            phone: 'hidden',
            cell: ({ createdAt }) => format.date(createdAt),
          },
          {
            header: common('status'),
            width: 110,
            phone: 'bare',
            cell: ({ closedAt }) => (
              <Status tone={closedAt ? 'neutral' : 'info'}>{t(closedAt ? 'closed' : 'open')}</Status>
            ),
          },
        ]}
      />
    </>
  );
}
