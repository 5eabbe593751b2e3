import { ActionIcon, Group, Text } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { IconPlayerPause, IconPlayerPlay, IconRotate } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import classes from './day.module.css';
import { useTexts } from './texts.ts';

/** Instants and no ticks, so that it keeps time through a reload and while the tablet sleeps. */
interface Clock {
  runningSince?: number;
  earlierMs: number;
}

const UNSTARTED: Clock = { earlierMs: 0 };
const REDRAW_MS = 250;

function asDigits(seconds: number): string {
  const size = Math.abs(seconds);
  return `${seconds < 0 ? '+' : ''}${Math.floor(size / 60)}:${String(size % 60).padStart(2, '0')}`;
}

/** Counts an exercise's length down, and then the time by which it runs over. */
export function Timer({ id, minutes }: { id: string; minutes: number }): ReactNode {
  const t = useTexts();
  const [{ runningSince, earlierMs }, setClock] = useSessionStorage<Clock>({
    key: `postern.timer.${id}`,
    defaultValue: UNSTARTED,
    getInitialValueInEffect: false,
  });
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!runningSince) return;
    const timer = setInterval(() => setNow(Date.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [runningSince]);

  const elapsedMs = earlierMs + (runningSince ? Math.max(now - runningSince, 0) : 0);
  const secondsLeft = minutes * 60 - Math.floor(elapsedMs / 1000);
  const toggle = (): void =>
    setClock(runningSince ? { earlierMs: elapsedMs } : { earlierMs, runningSince: Date.now() });
  return (
    <Group gap="xs" wrap="nowrap">
      <Text
        role="timer"
        aria-label={t('timer')}
        className={classes.digits}
        c={secondsLeft < 0 ? 'red' : undefined}
      >
        {asDigits(secondsLeft)}
      </Text>
      <ActionIcon
        size={44}
        variant="default"
        aria-label={t(runningSince ? 'pause' : 'start')}
        onClick={toggle}
      >
        {runningSince ? <IconPlayerPause size={20} /> : <IconPlayerPlay size={20} />}
      </ActionIcon>
      <ActionIcon
        size={44}
        variant="default"
        aria-label={t('reset')}
        disabled={Boolean(runningSince) || earlierMs === 0}
        onClick={() => setClock(UNSTARTED)}
      >
        <IconRotate size={20} />
      </ActionIcon>
    </Group>
  );
}
