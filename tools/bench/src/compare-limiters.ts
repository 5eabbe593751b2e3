import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createLimiter, type Limiter } from '@postern/guards';
import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';
import { cycle } from './cycle.ts';
import { STAFF_POLICY } from './postern.ts';
import { type Figures, printTable } from './report.ts';
import type { Site } from './site.ts';
import { FLEXIBLE_RATE, openFlexibleLimiter } from './stacks/flexible-limit.ts';
import { alternate, ratio, type Summary, summarise } from './statistics.ts';

const IN_FLIGHT = 64;
const KEYS: string[] = Array.from({ length: 10_000 }, (_, index) => `user:${index}`);
const DECISIONS_PER_ROUND = { memory: 1_000_000, redis: 100_000 };

type Store = keyof typeof DECISIONS_PER_ROUND;

async function decisionsPerSecond<Answer>(
  store: Store,
  decide: (key: string) => Promise<Answer>,
  isRight: (answer: Answer) => boolean,
): Promise<number> {
  const nextKey = cycle(KEYS);
  let left = DECISIONS_PER_ROUND[store];
  async function work(): Promise<void> {
    while (left-- > 0) {
      const answer = await decide(nextKey());
      if (!isRight(answer)) throw new Error(`A wrong decision on ${store}: ${JSON.stringify(answer)}`);
    }
  }
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: IN_FLIGHT }, work));
  return (DECISIONS_PER_ROUND[store] / (performance.now() - startedAt)) * 1000;
}

async function compare(
  store: Store,
  ours: Limiter,
  theirs: RateLimiterAbstract,
  rounds: number,
): Promise<Summary> {
  const sides = [
    () =>
      decisionsPerSecond(
        store,
        (key) => ours.check(key, STAFF_POLICY),
        ({ allowed, remaining, source }) => allowed && remaining < STAFF_POLICY.limit && source === store,
      ),
    () =>
      decisionsPerSecond(
        store,
        (key) => theirs.consume(key),
        ({ remainingPoints }) => remainingPoints < STAFF_POLICY.limit,
      ),
  ];
  await alternate(sides, 1, (side) => side());
  const [guards = [], flexible = []] = await alternate(sides, rounds, (side) => side());
  await ours.close();
  printTable([`${store}, decisions/s`], () => ({
    '@postern/guards': summarise(guards),
    'rate-limiter-flexible': summarise(flexible),
  }));
  return ratio(guards, flexible);
}

async function weighLimiter(): Promise<Summary> {
  const script = fileURLToPath(new URL('weigh-limiter.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', script]);
  return summarise([Number(stdout)]);
}

export async function compareLimiters({ redisUrl }: Site, rounds: number): Promise<Figures> {
  const flexible = await openFlexibleLimiter(redisUrl);
  // The peer waits for Redis however long it takes. So does ours, or a slow moment would end the run.
  const shared = createLimiter({ redis: redisUrl, deadlineMs: 10_000 });
  const redisLimiter = await compare('redis', shared, flexible.limiter, rounds);
  flexible.client.disconnect();
  const memoryLimiter = await compare(
    'memory',
    createLimiter(),
    new RateLimiterMemory(FLEXIBLE_RATE),
    rounds,
  );
  return { redisLimiter, memoryLimiter, limiterHeapMb: await weighLimiter() };
}
