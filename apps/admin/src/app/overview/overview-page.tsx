import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { ButtonLink } from '../../kit/links.tsx';
import { PageHeader } from '../../kit/page.tsx';
import { loadedItems, PAGED, PagedList, useSearchBox } from '../../kit/paged-list.tsx';
import { Empty, Failed, Loading } from '../../kit/states.tsx';
import { useWorkspace } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { WaitingApprovals } from '../../modules/delivery/approvals/waiting-approvals.tsx';
import { AssignedCandidates } from '../../modules/engagements/candidates/assigned-candidates.tsx';
import { NoEngagements } from '../../modules/engagements/engagements/engagements-page.tsx';
import { WebhookWarnings } from '../../modules/integrations/webhooks/webhook-warnings.tsx';
import { EngagementConcerns } from './engagement-concerns.tsx';
import { useTexts } from './texts.ts';

const SCREENFUL = 20;

export function OverviewPage(): ReactNode {
  const t = useTexts();
  const { id: workspaceId } = useWorkspace();
  const search = useSearchBox();
  const query = trpc.overview.list.useInfiniteQuery({ workspaceId, search: search.term }, PAGED);
  // A page leaves out the engagements that are in order, so it can come short.
  const { hasNextPage, isFetching, error, fetchNextPage } = query;
  const needsMore = hasNextPage && !isFetching && !error && loadedItems(query).length < SCREENFUL;
  useEffect(() => {
    if (needsMore) void fetchNextPage();
  });

  const waiting = trpc.approvals.waiting.useQuery({ workspaceId });
  const engagements = trpc.engagements.list.useQuery({ workspaceId, limit: 1 });
  const calm =
    engagements.data?.items.length === 0 ? (
      <NoEngagements />
    ) : (
      <Empty
        icon={IconCircleCheck}
        title={t('calmTitle')}
        description={t('calmBody')}
        action={
          <ButtonLink variant="default" to="/w/$workspaceId/engagements" params={{ workspaceId }}>
            {t('toEngagements')}
          </ButtonLink>
        }
      />
    );
  const unfinished = error ? <Failed error={error} retry={fetchNextPage} /> : <Loading />;
  return (
    <>
      <PageHeader title={t('overview')} description={t('lead')} />
      <WebhookWarnings />
      <WaitingApprovals lines={waiting.data ?? []} />
      <AssignedCandidates />
      <PagedList
        label={t('overview')}
        query={query}
        search={search}
        empty={hasNextPage || engagements.isLoading ? unfinished : calm}
      >
        {(entries) => entries.map((entry) => <EngagementConcerns key={entry.id} {...entry} />)}
      </PagedList>
    </>
  );
}
