import type { RecipientRef } from '@postern/contract/links';
import type { AdminRouter } from '@postern/server/router';
import { httpBatchLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import type { ReactNode } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import { LoadingPage } from '../../components/loading-page.tsx';
import { queryClient } from '../../lib/api.ts';
import { failureOf } from '../../lib/failure.ts';
import type { PageProps } from '../../lib/pages.ts';
import { LoadedLetter, NOTE_PAGES } from './loaded-letter.tsx';
import { NOTES_INPUT } from './prefetch.ts';
import { useTexts } from './texts.ts';

const staff = createTRPCReact<AdminRouter>();
const client = staff.createClient({ links: [httpBatchLink({ url: '/admin/trpc' })] });

function Preview(recipient: RecipientRef): ReactNode {
  const t = useTexts();
  const wantsDraft = new URLSearchParams(location.search).has('draft');
  // Staff switch between this tab and the dashboard, and expect to see what they just changed.
  const draft = staff.reports.draft.useQuery(recipient, { staleTime: 0, enabled: wantsDraft });
  const report = staff.preview.report.useQuery(recipient, {
    staleTime: 0,
    select: (released) => (wantsDraft ? { ...released, assessment: draft.data ?? null } : released),
  });
  const notes = staff.preview.notes.useInfiniteQuery(
    { ...recipient, ...NOTES_INPUT },
    { ...NOTE_PAGES, staleTime: 0 },
  );
  const files = { base: `/admin/files/preview/${recipient.audience}/${recipient.targetId}`, headers: {} };
  const section = recipient.audience === 'company' ? 'engagements' : 'candidates';
  if (draft.error) return <FailurePage failure={failureOf(draft.error)} onRetry={draft.refetch} />;
  if (draft.isLoading) return <LoadingPage />;
  return (
    <>
      {report.data && (
        <aside className="banner" aria-label={t('preview')}>
          <span>
            <b>{t('preview')}</b>{' '}
            {t(draft.data ? 'draftOf' : 'previewOf', { name: report.data.recipientName })}
          </span>
          <a href={`/admin/w/${report.data.sender.workspaceId}/${section}/${recipient.targetId}`}>
            {t('toDashboard')}
          </a>
        </aside>
      )}
      <LoadedLetter report={report} notes={notes} files={files} />
    </>
  );
}

/** "View as recipient": the same letter, fetched with the staff cookie. */
export default function PreviewPage({ params: { audience, targetId = '' } }: PageProps): ReactNode {
  if (audience !== 'company' && audience !== 'candidate')
    return <FailurePage failure={{ kind: 'unknown' }} />;
  return (
    <staff.Provider client={client} queryClient={queryClient}>
      <Preview audience={audience} targetId={targetId} />
    </staff.Provider>
  );
}
