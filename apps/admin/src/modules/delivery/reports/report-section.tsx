import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { Rows } from '../../../kit/data-table.tsx';
import { DownloadButton } from '../../../kit/download-button.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ApprovalPanel } from '../approvals/approval-panel.tsx';
import { ReportActions } from './report-actions.tsx';
import { type ReportState, releasedVersion, VersionStatus } from './report-status.tsx';
import { useTexts } from './texts.ts';

function NextStep({ report }: { report: ReportState }): ReactNode {
  const t = useTexts();
  if (report.versions[0]?.status === 'failed') return <Notice tone="bad">{t('failedHint')}</Notice>;
  if (report.fingerprint === null) return <Notice>{t('notAgreedHint')}</Notice>;
  if (!report.isDue) return null;
  return releasedVersion(report) ? (
    <Notice tone="warning">{t('changedHint')}</Notice>
  ) : (
    <Notice>{t('readyHint')}</Notice>
  );
}

interface Props {
  report: ReportState;
  canWrite: boolean;
  description: string;
}

/** One recipient's report: what can be done next, and its versions. */
export function ReportSection({ report, canWrite, description }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { audience, targetId, name, isDue, fingerprint } = report;
  const review = trpc.approvals.get.useQuery({ audience, targetId }).data;
  const isInReview = review?.isRequired && isDue && fingerprint;
  return (
    <Section
      title={t('reportFor', { name: report.name })}
      description={description}
      actions={<ReportActions report={report} canWrite={canWrite} review={review} />}
    >
      {!(isInReview && report.versions.length === 0) && <NextStep report={report} />}
      {isInReview && (
        <ApprovalPanel
          key={targetId}
          version={{ audience, targetId, fingerprint }}
          name={name}
          state={review}
          canWrite={canWrite}
        />
      )}
      {report.versions.length > 0 && (
        <Paper withBorder style={{ overflow: 'hidden' }}>
          <Rows
            label={t('versions')}
            items={report.versions}
            rowKey={({ id }) => id}
            columns={[
              { header: t('version'), cell: ({ version }) => t('versionNumber', { version }) },
              {
                header: common('status'),
                phone: 'bare',
                cell: (version) => <VersionStatus version={version} />,
              },
              { header: t('releasedAt'), cell: ({ createdAt }) => format.dateTime(createdAt) },
              {
                header: t('file'),
                phone: 'bare',
                cell: ({ id, status, version }) =>
                  status !== 'failed' &&
                  status !== 'rendering' && (
                    <DownloadButton
                      url={`/admin/files/reports/${id}`}
                      fileName={`${t('reportFor', { name: report.name })} – ${t('versionNumber', { version })}.pdf`}
                    >
                      {t('download')}
                    </DownloadButton>
                  ),
              },
            ]}
          />
        </Paper>
      )}
    </Section>
  );
}
