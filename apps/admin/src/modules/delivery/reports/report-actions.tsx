import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { mayRelease, type Review } from '../approvals/approval-status.tsx';
import { ReleaseDialog, WithdrawDialog } from './release-dialogs.tsx';
import { isRendering, type ReportState, releasedVersion } from './report-status.tsx';
import { useTexts } from './texts.ts';

interface Props {
  report: ReportState;
  canWrite: boolean;
  /** Undefined while it loads. */
  review: Review | undefined;
  /** Quieter buttons, for a table's row. */
  compact?: boolean;
}

export function ReportActions({ report, canWrite, review, compact }: Props): ReactNode {
  const t = useTexts();
  const released = releasedVersion(report);
  const look = (label: string, isMain = false) => ({
    children: label,
    'aria-label': `${label}: ${report.name}`,
    size: compact ? 'compact-sm' : undefined,
    variant: compact ? 'subtle' : isMain ? 'filled' : 'default',
  });
  const preview = `/admin/preview/${report.audience}/${report.targetId}${report.isDue ? '?draft' : ''}`;
  return (
    <Group gap={compact ? 4 : 'xs'}>
      {(report.isDue || released) && (
        <Button
          component="a"
          href={preview}
          target="_blank"
          {...look(t(report.isDue ? 'preview' : 'view'))}
        />
      )}
      {canWrite && (released || isRendering(report)) && (
        <Button onClick={() => openDialog(<WithdrawDialog report={report} />)} {...look(t('withdraw'))} />
      )}
      {canWrite && report.isDue && mayRelease(review) && (
        <Button
          onClick={() => openDialog(<ReleaseDialog report={report} />)}
          {...look(t(released ? 'correct' : 'release'), true)}
        />
      )}
    </Group>
  );
}
