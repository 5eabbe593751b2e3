import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createBatcher } from './index.ts';

const doubler = () =>
  vi.fn(async (keys: number[]) => {
    if (keys.includes(13)) throw new Error('unlucky');
    return keys.map((key) => key * 2);
  });

test('one turn is one query, up to maxSize, and nothing is cached', async () => {
  const loadMany = doubler();
  const load = createBatcher(loadMany, { maxSize: 3 });
  expect(await Promise.all([1, 2, 1, 4].map(load))).toEqual([2, 4, 2, 8]);
  await load(1);
  expect(loadMany.mock.calls).toEqual([[[1, 2, 1]], [[4]], [[1]]]);
});

test('a call neither joins nor waits for a query that has left', async () => {
  const answers: ((values: string[]) => void)[] = [];
  const load = createBatcher(() => new Promise<string[]>((resolve) => answers.push(resolve)));
  const before = load('session');
  await nextTurn();
  const after = load('session');
  await nextTurn();
  answers[1]!(['revoked']);
  expect(await after).toBe('revoked');
  answers[0]!(['live']);
  expect(await before).toBe('live');
});

test('one bad key fails alone, and is found in few queries', async () => {
  const loadMany = doubler();
  const load = createBatcher(loadMany);
  const keys = Array.from({ length: 64 }, (_, key) => key);
  const answers = await Promise.all(keys.map((key) => load(key).catch(() => 'failed')));
  expect(answers).toEqual(keys.map((key) => (key === 13 ? 'failed' : key * 2)));
  expect(loadMany).toHaveBeenCalledTimes(13);
});

test('an outage fails all calls with one query', async () => {
  const loadMany = doubler();
  const results = await Promise.allSettled([12, 13].map(createBatcher(loadMany, { isOutage: () => true })));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(loadMany).toHaveBeenCalledOnce();
});

test('an answer that leaves a key out gives nobody the value of another', async () => {
  const load = createBatcher(async (keys: string[]) => keys.filter((key) => key !== 'unknown'));
  expect(await Promise.allSettled(['unknown', 'ada'].map(load))).toMatchObject([
    { reason: { message: 'loadMany must answer with one value per key.' } },
    { value: 'ada' },
  ]);
});
