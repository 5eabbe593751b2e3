import { createBatcher } from '../../batcher.ts';
import { type BucketState, type Charge, chargeToNewKey, type Step } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { MAX_STEPS_PER_SCRIPT, RedisShard } from './shard.ts';

const SHARDS = 32;

/** Every replica must pick the same shard, so this hash is part of the stored format. */
function shardIndex(key: string): number {
  let sum = 0;
  for (let index = 0; index < key.length; index++) sum = (sum * 31 + key.charCodeAt(index)) % 65_521;
  return sum % SHARDS;
}

type Ask = (request: { step: Step; giveUpAt: number }) => Promise<BucketState[]>;

/** The charges of one step that lie in one shard, and what that shard last said of them. */
interface Share {
  ask: Ask;
  charges: Charge[];
  states: BucketState[];
}

interface Attempt {
  /** It had room when it looked, and none when it charged. */
  overtaken: boolean;
  refunded: boolean;
}

const fits = ({ states }: Share): boolean => states.every(({ waitMs }) => waitMs === 0);

async function tell(share: Share, { kind, timeUs }: Omit<Step, 'charges'>, giveUpAt: number): Promise<void> {
  share.states = await share.ask({ step: { kind, timeUs, charges: share.charges }, giveUpAt });
}

/**
 * No script spans slots. So a step that does looks at all its shards first, then charges them in the order that
 * every replica uses, and gives back what it took if a later one has filled up meanwhile.
 */
async function attempt(step: Step, shares: Share[], giveUpAt: number): Promise<Attempt> {
  const spansShards = step.kind === 'charge' && shares.length > 1;
  const first = spansShards ? ({ kind: 'peek', timeUs: 0 } as const) : step;
  await Promise.all(shares.map((share) => tell(share, first, giveUpAt)));
  if (!spansShards || !shares.every(fits)) return { overtaken: false, refunded: false };

  for (const [index, share] of shares.entries()) {
    await tell(share, step, giveUpAt);
    if (fits(share)) continue;
    const refunds = shares.slice(0, index).map(({ ask, charges, states }) => {
      const refund: Step = { kind: 'refund', charges, timeUs: states[0]?.nowUs ?? 0 };
      return ask({ step: refund, giveUpAt });
    });
    await Promise.all(refunds);
    return { overtaken: true, refunded: index > 0 };
  }
  return { overtaken: false, refunded: false };
}

/** Spreads the keys over a Cluster's slots. The first braces of a key decide its slot, so a caller's change nothing. */
export class RedisCluster {
  readonly #shards: Ask[];

  constructor(connection: RedisConnection, prefix: string) {
    this.#shards = Array.from({ length: SHARDS }, (_, index) => {
      const shard = new RedisShard(connection, `${prefix}{${index}}`);
      return createBatcher(
        (requests: Parameters<Ask>[0][]) =>
          shard.run(
            requests.map(({ step }) => step),
            Math.max(...requests.map(({ giveUpAt }) => giveUpAt)),
          ),
        { maxSize: MAX_STEPS_PER_SCRIPT, isOutage: () => true },
      );
    });
  }

  async run(steps: readonly Step[], giveUpAt: number): Promise<BucketState[][]> {
    const all = steps.map((step) => ({ step, shares: this.#sharesOf(step) }));
    for (let open = all; open.length > 0; ) {
      const attempts = await Promise.all(open.map(({ step, shares }) => attempt(step, shares, giveUpAt)));
      // Units that were given back may be all that stood in another step's way.
      const freed = attempts.some(({ refunded }) => refunded);
      open = open.filter((_, index) => freed && attempts[index]?.overtaken);
    }
    return all.map(({ step, shares }) =>
      step.charges.flatMap((charge) =>
        shares.flatMap(({ charges, states }) => states[charges.indexOf(charge)] ?? []),
      ),
    );
  }

  /** Every shard, or a node that is down would be found again by a caller. */
  probe(giveUpAt: number): Promise<unknown> {
    const step = chargeToNewKey();
    return Promise.all(this.#shards.map((ask) => ask({ step, giveUpAt })));
  }

  #sharesOf({ charges }: Step): Share[] {
    const indexes = charges.map(({ key }) => shardIndex(key));
    return [...new Set(indexes)]
      .sort((first, second) => first - second)
      .map((shard) => ({
        ask: this.#shards[shard] as Ask,
        charges: charges.filter((_, index) => indexes[index] === shard),
        states: [],
      }));
  }
}
