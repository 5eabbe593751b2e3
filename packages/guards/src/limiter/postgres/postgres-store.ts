import { hashToken } from '../../auth/tokens.ts';
import { type BucketState, type LimiterStore, type Step, StoreClock, tooLate } from '../store.ts';
import { namesOf, postgresSchema } from './schema.ts';

/** The part of a `pg` pool that the limiter uses. */
export interface PostgresPool {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export interface PostgresStoreOptions {
  /** Starts the names of the tables, and may name a schema. `rate_limit` by default. */
  table?: string;
  /** Keeps two limiters on the same tables apart. `rl:` by default. */
  prefix?: string;
}

const MISSING_TABLE_OR_FUNCTION: unknown[] = ['42P01', '42883'];
const SWEEP_INTERVAL_MS = 10_000;
const BUCKETS_PER_SWEEP = 200;

function argumentsOf(steps: readonly Step[], prefix: string): unknown[][] {
  const charges = steps.flatMap((step) => step.charges);
  return [
    steps.map(({ kind }) => kind),
    steps.map((step) => step.charges.length),
    steps.map(({ timeUs }) => timeUs),
    // Hashed, since a key may hold what a text column refuses, such as a zero byte.
    charges.map(({ key, windowMs }) => hashToken(`${prefix}${windowMs}:${key}`).slice(0, 32)),
    charges.map(({ limit }) => limit),
    charges.map(({ windowMs }) => windowMs),
    charges.map(({ cost }) => cost),
  ];
}

/**
 * What `createLimiter({ postgres })` uses. Call it yourself to name the tables. The pool stays yours to close.
 * @example createLimiter({ store: postgresStore(pool, { table: 'app.limits' }) })
 */
export function postgresStore(pool: PostgresPool, options: PostgresStoreOptions = {}): LimiterStore {
  const { table = 'rate_limit', prefix = 'rl:' } = options;
  const { buckets, hits, run } = namesOf(table);
  const clock = new StoreClock();
  let sweptAt = Number.NEGATIVE_INFINITY;
  let sweeping: Promise<void> | undefined;

  async function call(values: unknown[]): Promise<number[]> {
    const text = `SELECT to_json(${run}($1, $2, $3, $4, $5, $6, $7, $8))::text AS answer`;
    const { rows } = await pool.query(text, values).catch(async (error: { code?: string }) => {
      if (!MISSING_TABLE_OR_FUNCTION.includes(error.code)) throw error;
      await pool.query(postgresSchema(table));
      return pool.query(text, values);
    });
    return JSON.parse((rows[0] as { answer: string }).answer);
  }

  /** Removes the buckets that nobody has come back to. */
  async function sweep(nowUs: number): Promise<void> {
    const text = `WITH old AS (
        DELETE FROM ${buckets} WHERE key = ANY (ARRAY(
          SELECT key FROM ${buckets} WHERE expires_at < $1 LIMIT ${BUCKETS_PER_SWEEP} FOR UPDATE SKIP LOCKED
        )) RETURNING key
      ), their_hits AS (DELETE FROM ${hits} WHERE key = ANY (ARRAY(SELECT key FROM old)))
      SELECT key FROM old`;
    while ((await pool.query(text, [nowUs])).rows.length === BUCKETS_PER_SWEEP);
  }

  function sweepIfDue(nowUs: number): void {
    if (sweeping || performance.now() - sweptAt < SWEEP_INTERVAL_MS) return;
    sweptAt = performance.now();
    // Whatever stops a sweep stops the next call too, which reports it.
    sweeping = sweep(nowUs)
      .catch(() => {})
      .then(() => {
        sweeping = undefined;
      });
  }

  return {
    name: 'postgres',
    title: 'PostgreSQL',
    deadlineMs: 500,
    batchSize: 200,
    // Calls for one key would only wait for each other's locks, each on a connection that the app needs.
    oneAtATime: true,
    async run(steps, giveUpAt) {
      const sentAt = performance.now();
      const [nowUs = 0, ...numbers] = await call([clock.notAfterMs(giveUpAt), ...argumentsOf(steps, prefix)]);
      clock.observe(nowUs, sentAt);
      if (numbers.length === 0 && steps.some(({ charges }) => charges.length > 0)) throw tooLate();
      sweepIfDue(nowUs);

      let next = 0;
      function nextState(): BucketState {
        const [used = 0, waitMs = 0, resetAtUs = 0] = numbers.slice(next * 3, ++next * 3);
        return { used, waitMs, nowUs, resetAtUs };
      }
      return steps.map(({ charges }) => charges.map(nextState));
    },
  };
}
