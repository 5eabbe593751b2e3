import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLimiter } from '../index.ts';
import { burst, passed, referenceModel } from '../testing/limiters.ts';
import { MemoryStore } from './memory-store.ts';

const MINUTE = { limit: 3, windowMs: 60_000 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('agrees with the reference model', async () => {
  const step = fc.record({
    key: fc.constantFrom('a', 'b', 'c'.repeat(500)),
    limit: fc.integer({ min: 1, max: 5 }),
    windowMs: fc.constantFrom(1000, 1500),
    pauseMs: fc.constantFrom(0, 0, 0, 1, 250, 499, 500, 1000),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 120, size: 'max' }), async (steps) => {
      const [limiter, model] = [createLimiter(), referenceModel()];
      for (const { key, pauseMs, ...rate } of steps) {
        vi.advanceTimersByTime(pauseMs);
        expect(await limiter.check(key, rate)).toEqual({
          ...model(key, rate, performance.now()),
          source: 'memory',
        });
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});

test.each([1000, 31 * 86_400_000])(
  'a window of %d ms slides, and refusals use none of it',
  async (windowMs) => {
    const [limiter, rate] = [createLimiter(), { limit: 60, windowMs }];
    await limiter.check('k', rate);
    vi.advanceTimersByTime(windowMs - 1);
    expect(passed(await burst(limiter, 'k', rate, 100))).toBe(59);
    vi.advanceTimersByTime(1);
    expect(passed(await burst(limiter, 'k', rate, 100))).toBe(1);
    expect(vi.getTimerCount()).toBe(0);
  },
);

test('setting the wall clock frees nobody', async () => {
  const limiter = createLimiter();
  await burst(limiter, 'k', MINUTE, 3);
  vi.setSystemTime(Date.now() + 3_600_000);
  expect((await limiter.check('k', MINUTE)).allowed).toBe(false);
});

test('a flood of new keys stays within maxKeys and frees no blocked client', () => {
  const store = new MemoryStore(100);
  store.take('blocked', 1, 60_000, 0);
  for (let index = 0; index < 10_000; index++) {
    if (index % 2000 === 0) expect(store.take('blocked', 1, 60_000, 1).allowed).toBe(false);
    store.take(`flood-${index}`, 1, 60_000, 1);
  }
  expect(store.size).toBe(100);
});

test('a flood of blocked keys leaves room to limit newcomers', () => {
  const store = new MemoryStore(100);
  for (let index = 0; index < 2000; index++) store.take(`flood-${index >> 1}`, 1, 60_000, 0);
  const allowed = ['a', 'b', 'a', 'b'].map((key) => store.take(key, 1, 60_000, 0).allowed);
  expect(allowed).toEqual([true, true, false, false]);
});

test('keys whose window has passed make way for new ones', () => {
  const store = new MemoryStore(1000);
  for (let second = 0; second < 500; second++) store.take(`k${second}`, 1, 1000, second * 1000);
  expect(store.size).toBe(1);
});

test.each([0, -1, 1.5, Number.NaN])('%d is refused as a limit or window', async (bad) => {
  await expect(createLimiter().check('k', { ...MINUTE, limit: bad })).rejects.toThrow(/^limit must/);
  await expect(createLimiter().check('k', { ...MINUTE, windowMs: bad })).rejects.toThrow(/^windowMs must/);
});
