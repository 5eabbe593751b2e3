import { startPostgres, type TestPostgres } from '@postern/testkit/postgres';
import { lacks } from '@postern/testkit/programs';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { MeteringLimiter } from '../index.ts';
import { postgresSchema, postgresStore } from '../postgres.ts';
import { burst, passed, sources, testLimiter } from '../testing/limiters.ts';

const RATE = { limit: 5, windowMs: 600_000 };

const backOnPostgres = (limiter: MeteringLimiter) =>
  expect.poll(async () => (await limiter.peek('poll', RATE)).source, { timeout: 30_000 }).toBe('postgres');

describe.skipIf(lacks('postgres'))('on PostgreSQL', () => {
  let postgres: TestPostgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  function connect(user = 'postgres') {
    const pool = new pg.Pool({ connectionString: postgres.url.replace('postgres@', `${user}@`) });
    onTestFinished(() => pool.end());
    return pool.on('error', () => {});
  }

  test('replicas that start together make the tables, and do not deadlock on keys in another order', async () => {
    const rates = ['a', 'b', 'c'].map((key) => ({ key, limit: 20, windowMs: 600_000 }));
    const work = Array.from({ length: 6 }, async (_, index) => {
      const limiter = testLimiter({ store: postgresStore(connect(), { table: 'together' }) });
      const decisions = [];
      for (let count = 0; count < 10; count++)
        decisions.push(await limiter.checkAll(index % 2 ? rates : rates.toReversed()));
      return decisions;
    });
    const decisions = (await Promise.all(work)).flat();
    expect([passed(decisions), new Set(decisions.map(({ source }) => source))]).toEqual([
      20,
      new Set(['postgres']),
    ]);
  });

  test('a role that may create nothing uses tables that were made for it', async () => {
    await connect().query(`CREATE ROLE app LOGIN; CREATE SCHEMA limits; ${postgresSchema('limits.api')}
      GRANT USAGE ON SCHEMA limits TO app; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA limits TO app`);
    const limiter = testLimiter({ store: postgresStore(connect('app'), { table: 'limits.api' }) });
    expect((await limiter.check('k', RATE)).source).toBe('postgres');
    expect(() => postgresSchema('x; DROP TABLE y')).toThrow('table must');
  });

  test('keys that nobody comes back to are swept, and live ones are not', async () => {
    const pool = connect();
    const start = () => testLimiter({ store: postgresStore(pool, { table: 'swept' }) });
    const first = start();
    await first.check('live', RATE);
    await Promise.all(
      Array.from({ length: 450 }, (_, index) => first.check(`k${index}`, { limit: 1, windowMs: 1 })),
    );
    await pool.query('SELECT pg_sleep(0.01)');
    expect((await start().check('live', RATE)).remaining).toBe(3);
    const counts =
      'SELECT (SELECT count(*) FROM swept_buckets)::int AS buckets, (SELECT count(*) FROM swept_hits)::int AS hits';
    await expect
      .poll(async () => (await pool.query(counts)).rows[0], { timeout: 30_000 })
      .toEqual({ buckets: 1, hits: 2 });
  });

  test('behind a lock memory decides, and the call that waited is not counted late', async () => {
    const pool = connect();
    const limiter = testLimiter({ postgres: pool, deadlineMs: 1000 });
    await backOnPostgres(limiter);
    await limiter.peek('poll', RATE);
    const blocker = await pool.connect();
    await blocker.query('BEGIN; LOCK rate_limit_buckets');
    const decisions = await burst(limiter, 'locked', RATE, 8);
    expect([passed(decisions), sources(decisions)]).toEqual([5, ['memory']]);
    await blocker.query('SELECT pg_sleep(1); COMMIT');
    blocker.release();
    await backOnPostgres(limiter);
    expect((await testLimiter({ postgres: pool }).peek('locked', RATE)).remaining).toBe(5);
  });

  test('while it is stopped memory decides, knowing the earlier hits, and then it returns', async () => {
    const limiter = testLimiter({ postgres: connect() });
    await burst(limiter, 'stopped', RATE, 3);
    await postgres.halt();
    expect(passed(await burst(limiter, 'stopped', RATE, 5))).toBe(2);
    await postgres.resume();
    await backOnPostgres(limiter);
    expect(limiter.events).toEqual(['limiter_degraded', 'limiter_recovered']);
  });
});
