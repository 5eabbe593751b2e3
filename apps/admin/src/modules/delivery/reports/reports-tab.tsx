import { Button, Group } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataTable } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Section } from '../../../kit/page.tsx';
import { PAGED, useSearchBox } from '../../../kit/paged-list.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { atLeast } from '../../../lib/session.ts';
import { engagementSubject, useEngagement } from '../../../lib/subjects.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { AskAllDialog } from '../approvals/approval-dialogs.tsx';
import type { Review } from '../approvals/approval-status.tsx';
import { useTexts as useApprovalTexts } from '../approvals/texts.ts';
import { WithheldNotice } from '../briefing/withheld-notice.tsx';
import { ReleaseAllDialog } from './release-dialogs.tsx';
import { ReleaseProgress, usePendingCount } from './release-progress.tsx';
import { ReportActions } from './report-actions.tsx';
import { ReportSection } from './report-section.tsx';
import { isRendering, pollIf, ReportStatus, releasedVersion } from './report-status.tsx';
import { useTexts } from './texts.ts';

interface Props {
  reports: Outputs['reports']['ofEngagement'];
  canWrite: boolean;
  isBusy: boolean;
}

const BUSY_LIST_MS = 4000;

function CandidateReports({ reports, canWrite, isBusy }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id: engagementId, workspaceId } = useEngagement();
  const search = useSearchBox();
  const query = trpc.reports.list.useInfiniteQuery(
    { engagementId, search: search.term },
    {
      ...PAGED,
      refetchInterval: ({ state }) =>
        isBusy ? BUSY_LIST_MS : pollIf(state.data?.pages.some(({ items }) => items.some(isRendering))),
    },
  );
  const releaseAll = () => openDialog(<ReleaseAllDialog reports={reports} />);
  const approvalTexts = useApprovalTexts();
  const { isRequired = false, approvals = [] } = trpc.approvals.list.useQuery({ engagementId }).data ?? {};
  const reviewOf = ({ targetId }: { targetId: string }): Review => ({
    isRequired,
    approval: approvals.find((approval) => approval.targetId === targetId) ?? null,
  });
  const asked = approvals.filter(({ audience, status }) => audience === 'candidate' && status !== 'outdated');
  const toolbar = (
    <Group gap="xs">
      {isRequired && asked.length < reports.dueCount && (
        <Button variant="default" onClick={() => openDialog(<AskAllDialog engagementId={engagementId} />)}>
          {approvalTexts('askAll')}
        </Button>
      )}
      {(!isRequired || asked.some(({ status }) => status === 'approved')) && (
        <Button onClick={releaseAll}>{t('releaseAll')}</Button>
      )}
    </Group>
  );
  return (
    <Section title={t('candidateReports')} description={t('candidateLead')}>
      <DataTable
        label={t('candidateReports')}
        query={query}
        search={search}
        rowKey={({ targetId }) => targetId}
        empty={<Empty icon={IconUsers} title={t('noCandidates')} />}
        toolbar={canWrite && reports.dueCount > 0 && toolbar}
        columns={[
          {
            header: common('name'),
            cell: ({ name, targetId: candidateId }) => (
              <TextLink
                to="/w/$workspaceId/candidates/$candidateId/report"
                params={{ workspaceId, candidateId }}
              >
                {name}
              </TextLink>
            ),
          },
          {
            header: common('status'),
            phone: 'bare',
            cell: (report) => <ReportStatus report={report} review={reviewOf(report)} />,
          },
          { header: t('version'), cell: (report) => releasedVersion(report)?.version },
          {
            header: common('actions'),
            phone: 'bare',
            cell: (report) => (
              <ReportActions report={report} canWrite={canWrite} review={reviewOf(report)} compact />
            ),
          },
        ]}
      />
    </Section>
  );
}

export function ReportsTab(): ReactNode {
  const t = useTexts();
  const engagement = useEngagement();
  const { id, level } = engagement;
  const canWrite = atLeast(level, 'write');
  const pendingCount = usePendingCount(id);
  const isBusy = pendingCount > 0;
  const query = trpc.reports.ofEngagement.useQuery(
    { engagementId: id },
    {
      refetchInterval: ({ state: { data } }) =>
        pollIf(!isBusy && data && (data.renderingCount > 0 || isRendering(data.company))),
    },
  );
  return (
    <Loaded query={query}>
      {(reports) => (
        <>
          {isBusy && <ReleaseProgress count={pendingCount} />}
          <WithheldNotice subject={engagementSubject(engagement)} />
          <ReportSection
            report={reports.company}
            canWrite={canWrite}
            description={t('companyLead', { agreed: reports.agreedCount, total: reports.candidateCount })}
          />
          <CandidateReports reports={reports} canWrite={canWrite} isBusy={isBusy} />
        </>
      )}
    </Loaded>
  );
}
