import { useRouter } from '@tanstack/react-router';
import { kept } from '../../../lib/offline/offline-link.ts';
import { useOffline } from '../../../lib/offline/use-offline.ts';
import { trpcClient } from '../../../lib/trpc.ts';
import { KEPT_SHEET } from './kept-sheets.ts';

const MAX_KEPT_CANDIDATES = 50;
const FRESH_FOR_MS = 5 * 60_000;
const ROUTES = [
  '/_app/w/$workspaceId/engagements/$engagementId',
  '/_app/w/$workspaceId/engagements/$engagementId/ratings',
  '/_app/w/$workspaceId/candidates/$candidateId',
  '/_app/w/$workspaceId/candidates/$candidateId/rating',
] as const;

const keptAt = new Map<string, number>();

async function keepEngagement(engagementId: string): Promise<void> {
  if (Date.now() - (keptAt.get(engagementId) ?? 0) < FRESH_FOR_MS) return;
  const [{ items }] = await Promise.all([
    trpcClient.ratings.progress.query({ engagementId }, kept()),
    trpcClient.engagements.get.query({ engagementId }, kept()),
    trpcClient.plan.get.query({ engagementId }, kept()),
  ]);
  for (const { id: candidateId } of items.filter(({ agreed }) => !agreed).slice(0, MAX_KEPT_CANDIDATES)) {
    await trpcClient.candidates.get.query({ candidateId }, kept());
    await trpcClient.ratings.mine.query({ candidateId }, KEPT_SHEET);
  }
  keptAt.set(engagementId, Date.now());
}

/** Puts on the device the list of an engagement's ratings, and the sheets that may yet be filled in. */
export function useKeptSheets({
  engagementId,
  candidateId,
}: {
  engagementId?: string;
  candidateId?: string;
}): void {
  const router = useRouter();
  useOffline(() =>
    Promise.allSettled([
      ...ROUTES.map((id) => router.loadRouteChunk(router.routesById[id])),
      candidateId && trpcClient.candidates.get.query({ candidateId }, kept()),
      engagementId && keepEngagement(engagementId),
    ]),
  );
}

export function KeptSheets({ engagementId }: { engagementId: string }): null {
  useKeptSheets({ engagementId });
  return null;
}
