import { Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { refresh, trpc } from '../../../lib/trpc.ts';
import { pollIf } from './report-status.tsx';
import { useTexts } from './texts.ts';

/** How many reports are on their way. Only this number is asked for each second, and the rest once it is nought. */
export function usePendingCount(engagementId: string): number {
  const { data } = trpc.reports.progress.useQuery(
    { engagementId },
    { refetchInterval: ({ state }) => pollIf(Boolean(state.data?.pendingCount)) },
  );
  const count = data?.pendingCount ?? 0;
  const wasBusy = useRef(false);
  useEffect(() => {
    if (wasBusy.current && count === 0) void refresh();
    wasBusy.current = count > 0;
  }, [count]);
  return count;
}

export function ReleaseProgress({ count }: { count: number }): ReactNode {
  const t = useTexts();
  const [total, setTotal] = useState(count);
  if (count > total) setTotal(count);
  return (
    <Stack gap={6} mb="lg">
      <Text c="dimmed">
        {t('renderingCount', { count })} {t('goesOn')}
      </Text>
      <Progress aria-label={t('rendering')} value={100 * (1 - count / total)} />
    </Stack>
  );
}
