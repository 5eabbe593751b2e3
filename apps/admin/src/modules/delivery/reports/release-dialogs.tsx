import { type ReactNode, useState } from 'react';
import { openDialog } from '../../../kit/dialog.tsx';
import type { Effect } from '../../../kit/effects.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { toastLasting } from '../../../kit/toast.ts';
import { errorData } from '../../../lib/errors.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts as useApprovalTexts } from '../approvals/texts.ts';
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

/** What a dialog shows is what it confirms, so it is loaded once, as the dialog opens. */
const ONCE = {
  gcTime: 0,
  refetchOnMount: 'always',
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
} as const;

function useEffects({ audience, targetId }: ReportState) {
  const t = useTexts();
  const query = trpc.reports.effects.useQuery({ audience, targetId }, ONCE);
  const leaving: Effect = { text: t('leaving'), names: query.data?.leaving ?? [] };
  return { query, leaving };
}

export function ReleaseDialog({ report }: { report: ReportState }): ReactNode {
  const t = useTexts();
  const { audience, targetId, fingerprint, name } = report;
  const { mutateAsync } = trpc.reports.release.useMutation();
  const { query, leaving } = useEffects(report);
  const isCorrection = releasedVersion(report) !== undefined;
  return (
    <ConfirmDialog
      title={t(isCorrection ? 'correctTitle' : 'releaseTitle', { name })}
      description={t(isCorrection ? 'correctBody' : 'releaseBody')}
      confirmLabel={t(isCorrection ? 'correct' : 'release')}
      effects={[leaving]}
      waitsFor={query}
      onConfirm={() =>
        releaseOrWarn((acceptOmissions) => mutateAsync({ audience, targetId, fingerprint, acceptOmissions }))
      }
    />
  );
}

export function ReleaseAllDialog({ reports }: { reports: Outputs['reports']['ofEngagement'] }): ReactNode {
  const t = useTexts();
  const engagementId = reports.company.targetId;
  const due = trpc.reports.due.useQuery({ engagementId }, ONCE);
  const { query, leaving } = useEffects(reports.company);
  const [wantsCompany, setWantsCompany] = useState(true);
  const { mutateAsync } = trpc.reports.releaseAll.useMutation();
  const { candidates = [], company: dueCompany, confirmation, unapprovedCount = 0 } = due.data ?? {};
  const approvalTexts = useApprovalTexts();
  const company = wantsCompany && Boolean(dueCompany);
  const namesOf = (corrections: boolean): string[] =>
    candidates.filter(({ isCorrection }) => isCorrection === corrections).map(({ name }) => name);
  const waiting = reports.candidateCount - reports.agreedCount;

  async function release(acceptOmissions: boolean): Promise<void> {
    const { count } = await mutateAsync({
      engagementId,
      company,
      confirmation,
      acceptOmissions,
      inBackground: true,
    });
    const changed = candidates.length + Number(company) - count;
    if (changed > 0) toastLasting(t('changedMeanwhile', { count: changed }), t('changedMeanwhileBody'));
  }
  return (
    <ConfirmDialog
      title={t('releaseAllTitle', { count: due.data ? candidates.length : reports.dueCount })}
      description={t('releaseAllBody')}
      confirmLabel={t('release')}
      waitsFor={due.isFetchedAfterMount && !due.error ? query : due}
      effects={[
        { text: t('getFirst'), names: namesOf(false) },
        { text: t('getCorrection'), names: namesOf(true) },
        !!dueCompany && {
          text: t('alsoCompany', { name: dueCompany.name }),
          choice: {
            checked: wantsCompany,
            onChange: (event) => setWantsCompany(event.currentTarget.checked),
          },
        },
        company && leaving,
      ]}
      onConfirm={() => releaseOrWarn(release)}
    >
      {unapprovedCount > 0 && (
        <Notice tone="warning">{approvalTexts('leftOut', { count: unapprovedCount })}</Notice>
      )}
      {waiting > 0 && <Notice tone="warning">{t('leftOut', { count: waiting })}</Notice>}
    </ConfirmDialog>
  );
}

export function WithdrawDialog({ report }: { report: ReportState }): ReactNode {
  const t = useTexts();
  const { audience, targetId, name } = report;
  const { mutateAsync } = trpc.reports.withdraw.useMutation();
  const { query } = useEffects(report);
  const [hides, setHides] = useState(true);
  const notes = query.data?.sharedNotes ?? [];
  return (
    <ConfirmDialog
      title={t('withdrawTitle', { name })}
      description={t('withdrawBody')}
      confirmLabel={t('withdraw')}
      danger
      waitsFor={query}
      effects={[
        {
          text: t('hideNotes', { name }),
          names: notes.map(({ excerpt }) => excerpt),
          choice: { checked: hides, onChange: (event) => setHides(event.currentTarget.checked) },
        },
      ]}
      onConfirm={() =>
        mutateAsync({ audience, targetId, hideNoteIds: hides ? notes.map(({ id }) => id) : [] })
      }
    >
      {audience === 'candidate' && <Notice>{t('companyKeepsIt', { name })}</Notice>}
    </ConfirmDialog>
  );
}
