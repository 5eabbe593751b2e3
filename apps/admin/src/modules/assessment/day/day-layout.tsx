import type { Day } from '@postern/contract/day';
import { planIn } from '@postern/contract/plan-language';
import { Outlet, useParams, useRouter } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { Loaded } from '../../../kit/states.tsx';
import { errorData } from '../../../lib/errors.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { kept } from '../../../lib/offline/offline-link.ts';
import { useOffline } from '../../../lib/offline/use-offline.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { KEPT_DAY } from '../ratings/kept-sheets.ts';
import { NoAssignment } from './no-assignment.tsx';
import { DayContext } from './use-day.ts';

// The timetable may be changed at noon.
const RELOAD_MS = 20_000;
const ROUTES = ['/_app/day/', '/_app/day/$engagementId/', '/_app/day/$engagementId/$exerciseId'] as const;

function LoadedDay({ day, engagementId }: { day: Day; engagementId: string }): ReactNode {
  const language = useLanguage();
  const router = useRouter();
  const plan = useMemo(() => day.plan && planIn(day.plan, language), [day.plan, language]);
  useOffline(() =>
    Promise.allSettled([
      trpcClient.assessors.mine.query(undefined, kept()),
      ...ROUTES.map((id) => router.loadRouteChunk(router.routesById[id])),
    ]),
  );
  return (
    <DayContext value={{ ...day, plan, engagementId }}>
      <Outlet />
    </DayContext>
  );
}

export function DayLayout(): ReactNode {
  const { engagementId } = useParams({ from: '/_app/day/$engagementId' });
  const query = trpc.day.get.useQuery({ engagementId }, { trpc: KEPT_DAY, refetchInterval: RELOAD_MS });
  if (errorData(query.error)?.httpStatus === 403) return <NoAssignment />;
  return <Loaded query={query}>{(day) => <LoadedDay day={day} engagementId={engagementId} />}</Loaded>;
}
