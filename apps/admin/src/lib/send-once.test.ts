import { TRPCClientError } from '@trpc/client';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { forgetAllBut, sendOnce } from './send-once.ts';

const LOST = new TRPCClientError('No answer');
const refused = (httpStatus: number) => Object.assign(new TRPCClientError('No'), { data: { httpStatus } });

beforeEach(() => {
  vi.useFakeTimers();
  forgetAllBut('');
});
afterEach(() => vi.useRealTimers());

/** The keys under which the change was sent. */
async function keysOf(change: string, error?: Error) {
  const keys: string[] = [];
  const sent = sendOnce(change, async (key) => {
    keys.push(key);
    if (error) throw error;
  }).catch(() => {});
  await vi.runAllTimersAsync();
  await sent;
  return keys;
}

it('keeps one key through its own retries and the user’s, until the change has worked', async () => {
  const lost = await keysOf('a', LOST);
  const later = [await keysOf('a', refused(503)), await keysOf('a', refused(401)), await keysOf('a')];
  expect([...lost, ...later.flat()]).toEqual(Array(6).fill(lost[0]));
  expect(await keysOf('a')).not.toEqual([lost[0]]);
});

it('joins a change that is under way', async () => {
  const [first, second] = await Promise.all([keysOf('a'), keysOf('a')]);
  expect([first.length, second.length]).toEqual([1, 0]);
});

it('takes a new key once another change has come between, or an hour has passed', async () => {
  const [first] = await keysOf('release', LOST);
  forgetAllBut('withdraw');
  const [second] = await keysOf('release', LOST);
  vi.advanceTimersByTime(3_600_000);
  const [third] = await keysOf('release');
  expect(new Set([first, second, third]).size).toBe(3);
});
