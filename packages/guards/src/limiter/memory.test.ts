import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLimiter } from '../index.ts';
import { burst, passed } from '../testing/limiters.ts';
import { MemoryStore } from './memory-store.ts';

const once = (key: string, windowMs = 60_000) => ({ key, limit: 1, windowMs, cost: 1 });
const MINUTE = { limit: 3, windowMs: 60_000 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
  store.take(once('blocked'), 0);
  for (let index = 0; index < 10_000; index++) {
    if (index % 2000 === 0) expect(store.take(once('blocked'), 1).allowed).toBe(false);
    store.take(once(`flood-${index}`), 1);
  }
  expect(store.size).toBe(100);
});

test('a flood of blocked keys leaves room to limit newcomers', () => {
  const store = new MemoryStore(100);
  for (let index = 0; index < 2000; index++) store.take(once(`flood-${index >> 1}`), 0);
  const allowed = ['a', 'b', 'a', 'b'].map((key) => store.take(once(key), 0).allowed);
  expect(allowed).toEqual([true, true, false, false]);
});

test('keys whose window has passed make way for new ones', () => {
  const store = new MemoryStore(1000);
  for (let second = 0; second < 500; second++) store.take(once(`k${second}`, 1000), second * 1000);
  expect(store.size).toBe(1);
});

test.each([-1, 1.5, Number.NaN])('%d is refused as a limit, window or cost', async (bad) => {
  for (const field of ['limit', 'windowMs', 'cost']) {
    const rate = { ...MINUTE, [field]: bad };
    await expect(createLimiter().check('k', rate)).rejects.toThrow(`${field} must`);
    await expect(createLimiter().checkAll([{ key: 'k', ...rate }])).rejects.toThrow(`${field} must`);
  }
});

test('a window of 0 and two stores are refused', async () => {
  await expect(createLimiter().check('k', { ...MINUTE, windowMs: 0 })).rejects.toThrow('windowMs must');
  const postgres = { query: async () => ({ rows: [] }) };
  expect(() => createLimiter({ redis: async () => [], postgres })).toThrow('one store');
});
