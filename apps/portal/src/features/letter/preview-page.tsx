import type { RecipientRef } from '@postern/contract/links';
import type { AdminRouter } from '@postern/server/router';
import { useQuery } from '@tanstack/react-query';
import { createTRPCClient, httpBatchLink } from '@trpc/client';
import type { ReactNode } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import type { PageProps } from '../../lib/pages.ts';
import type { Contents } from './contents.ts';
import { LoadedLetter } from './loaded-letter.tsx';
import { allNotes, NOTES_INPUT } from './prefetch.ts';
import { useTexts } from './texts.ts';

const staff = createTRPCClient<AdminRouter>({ links: [httpBatchLink({ url: '/admin/trpc' })] });

async function fetchPreview(recipient: RecipientRef, wantsDraft: boolean): Promise<Contents> {
  const notesFrom = (cursor?: string) => staff.preview.notes.query({ ...recipient, ...NOTES_INPUT, cursor });
  const [report, notes, desk, draft] = await Promise.all([
    staff.preview.report.query(recipient),
    notesFrom(),
    staff.briefing.preview.query(recipient),
    wantsDraft ? staff.reports.draft.query(recipient) : null,
  ]);
  return {
    report: wantsDraft ? { ...report, assessment: draft } : report,
    notes: await allNotes(notes, notesFrom),
    desk: draft ? { ...desk, briefing: null } : desk,
  };
}

function Preview(recipient: RecipientRef): ReactNode {
  const t = useTexts();
  const wantsDraft = new URLSearchParams(location.search).has('draft');
  // Staff switch between this tab and the dashboard, and expect to see what they just changed.
  const letter = useQuery({
    queryKey: ['letter'],
    queryFn: () => fetchPreview(recipient, wantsDraft),
    staleTime: 0,
  });
  const report = letter.data?.report;
  const files = { base: `/admin/files/preview/${recipient.audience}/${recipient.targetId}`, headers: {} };
  const section = recipient.audience === 'company' ? 'engagements' : 'candidates';
  return (
    <>
      {report && (
        <aside className="banner" aria-label={t('preview')}>
          <span>
            <b>{t('preview')}</b>{' '}
            {t(wantsDraft && report.assessment ? 'draftOf' : 'previewOf', { name: report.recipientName })}
          </span>
          <a href={`/admin/w/${report.sender.workspaceId}/${section}/${recipient.targetId}`}>
            {t('toDashboard')}
          </a>
        </aside>
      )}
      <LoadedLetter letter={letter} files={files} />
    </>
  );
}

/** "View as recipient": the same letter, fetched with the staff cookie. */
export default function PreviewPage({ params: { audience, targetId = '' } }: PageProps): ReactNode {
  if (audience !== 'company' && audience !== 'candidate')
    return <FailurePage failure={{ kind: 'unknown' }} />;
  return <Preview audience={audience} targetId={targetId} />;
}
