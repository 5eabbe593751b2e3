import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Status, type Tone } from '../../../kit/status.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { ApprovalStatus, type Review } from '../approvals/approval-status.tsx';
import { useTexts } from './texts.ts';

export type ReportState = Outputs['reports']['ofCandidate'];
export type Version = ReportState['versions'][number];

const TONES: Record<Version['status'], Tone> = {
  rendering: 'info',
  failed: 'bad',
  released: 'good',
  replaced: 'neutral',
  withdrawn: 'neutral',
};

export function isRendering({ versions }: ReportState): boolean {
  return versions[0]?.status === 'rendering';
}

export function releasedVersion({ versions }: ReportState): Version | undefined {
  return versions.find(({ status }) => status === 'released');
}

/** A `refetchInterval`. */
export function pollIf(isBusy: boolean | undefined): number | false {
  return isBusy ? 1000 : false;
}

export function VersionStatus({ version: { status } }: { version: Version }): ReactNode {
  return <Status tone={TONES[status]}>{useTexts()(status)}</Status>;
}

export function ReportStatus({
  report,
  review,
}: {
  report: ReportState;
  review: Review | undefined;
}): ReactNode {
  const t = useTexts();
  const [latest] = report.versions;
  const released = releasedVersion(report);
  const approval = review?.isRequired && report.isDue && <ApprovalStatus approval={review.approval} />;
  if (!latest)
    return (
      approval || (
        <Status tone={report.isDue ? 'info' : 'neutral'}>{t(report.isDue ? 'ready' : 'notAgreed')}</Status>
      )
    );
  return (
    <Group gap={6}>
      {released && released !== latest && <VersionStatus version={released} />}
      <VersionStatus version={latest} />
      {latest === released && report.isDue && <Status tone="warning">{t('changed')}</Status>}
      {approval}
    </Group>
  );
}
