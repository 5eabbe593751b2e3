import { Checkbox } from '@mantine/core';
import { isWithdrawn } from '@postern/contract/reports';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { errorData } from '../../../lib/errors.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { type ReportState, releasedVersion } from './report-status.tsx';
import { useTexts } from './texts.ts';

type Release = (acceptOmissions: boolean) => Promise<unknown>;

function OmissionsDialog({ words, release }: { words: string[]; release: Release }): ReactNode {
  const t = useTexts();
  return (
    <ConfirmDialog
      title={t('omissionsTitle')}
      description={t('omissionsBody')}
      confirmLabel={t('releaseAnyway')}
      danger
      onConfirm={() => release(true)}
    >
      <Notice tone="warning">{words.map((word) => `\u2068${word}\u2069`).join('\u200e · ')}</Notice>
    </ConfirmDialog>
  );
}

/** Releases, or asks first if the PDF would lack some characters. */
async function releaseOrWarn(release: Release): Promise<void> {
  try {
    await release(false);
  } catch (error) {
    const words = errorData(error)?.details?.words;
    if (!Array.isArray(words)) throw error;
    openDialog(<OmissionsDialog words={words} release={release} />);
  }
}

export function ReleaseDialog({ report }: { report: ReportState }): ReactNode {
  const t = useTexts();
  const { audience, targetId, fingerprint, name } = report;
  const { mutateAsync } = trpc.reports.release.useMutation();
  const isCorrection = releasedVersion(report) !== undefined;
  return (
    <ConfirmDialog
      title={t(isCorrection ? 'correctTitle' : 'releaseTitle', { name })}
      description={t(isCorrection ? 'correctBody' : 'releaseBody')}
      confirmLabel={t(isCorrection ? 'correct' : 'release')}
      onConfirm={() =>
        releaseOrWarn((acceptOmissions) => mutateAsync({ audience, targetId, fingerprint, acceptOmissions }))
      }
    />
  );
}

export function ReleaseAllDialog({ reports }: { reports: Outputs['reports']['ofEngagement'] }): ReactNode {
  const t = useTexts();
  const { targetId: engagementId, name, versions } = reports.company;
  const isDue = reports.company.isDue && !isWithdrawn(versions);
  const [company, setCompany] = useState(isDue);
  const { mutateAsync } = trpc.reports.releaseAll.useMutation();
  const waiting = reports.candidateCount - reports.agreedCount;
  return (
    <ConfirmDialog
      title={t('releaseAllTitle', { count: reports.dueCount })}
      description={t('releaseAllBody')}
      confirmLabel={t('release')}
      onConfirm={() =>
        releaseOrWarn((acceptOmissions) => mutateAsync({ engagementId, company, acceptOmissions }))
      }
    >
      {isDue && (
        <Checkbox
          label={t('alsoCompany', { name })}
          checked={company}
          onChange={(event) => setCompany(event.currentTarget.checked)}
        />
      )}
      {waiting > 0 && <Notice tone="warning">{t('leftOut', { count: waiting })}</Notice>}
    </ConfirmDialog>
  );
}

export function WithdrawDialog({ report: { audience, targetId, name } }: { report: ReportState }): ReactNode {
  const t = useTexts();
  const { mutateAsync } = trpc.reports.withdraw.useMutation();
  return (
    <ConfirmDialog
      title={t('withdrawTitle', { name })}
      description={t('withdrawBody')}
      confirmLabel={t('withdraw')}
      danger
      onConfirm={() => mutateAsync({ audience, targetId })}
    >
      {audience === 'candidate' && <Notice>{t('companyKeepsIt', { name })}</Notice>}
    </ConfirmDialog>
  );
}
