import { skipToken } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FailurePage } from '../../components/failure-page.tsx';
import { LoadingPage } from '../../components/loading-page.tsx';
import { Page } from '../../components/page.tsx';
import { createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import { failureOf } from '../../lib/failure.ts';
import type { PageProps } from '../../lib/pages.ts';
import { Statement } from './statement.tsx';
import { useTexts } from './texts.ts';

const client = createPortalClient(() => undefined);

function LoadedStatement({ workspaceId }: { workspaceId: string | undefined }): ReactNode {
  const t = useTexts();
  const query = trpc.privacy.statement.useQuery(workspaceId ? { workspaceId } : skipToken);
  if (query.isLoading) return <LoadingPage />;
  if (query.isLoadingError) return <FailurePage failure={failureOf(query.error)} onRetry={query.refetch} />;
  return (
    <Page title={t('title')} senderName={query.data?.workspaceName} workspaceId={workspaceId}>
      <Statement firm={query.data ?? undefined} />
    </Page>
  );
}

export default function PrivacyPage({ params }: PageProps): ReactNode {
  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      <LoadedStatement workspaceId={params.workspaceId} />
    </trpc.Provider>
  );
}
