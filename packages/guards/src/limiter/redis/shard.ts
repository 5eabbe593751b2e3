import { type BucketState, type Step, StoreClock, tooLate } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { decodeStates, encodeSteps } from './script.ts';

/** A script blocks Redis while it runs. Smaller calls also let Redis and this process work side by side. */
export const MAX_STEPS_PER_SCRIPT = 32;

/** Keys that may share a script call: all keys of a single Redis, or those of one Cluster slot. */
export class RedisShard {
  readonly #connection: RedisConnection;
  readonly #keyPrefix: string;
  readonly #clock: StoreClock = new StoreClock();

  constructor(connection: RedisConnection, keyPrefix: string) {
    this.#connection = connection;
    this.#keyPrefix = keyPrefix;
  }

  /** A call that a frozen Redis finds in its socket on waking was decided long ago, and must not count. */
  async run(steps: readonly Step[], giveUpAt: number): Promise<BucketState[][]> {
    const { keys, argument } = encodeSteps(steps, this.#keyPrefix, this.#clock.notAfterMs(giveUpAt));
    const sentAt = performance.now();
    const reply = await this.#connection.runScript(keys, argument);
    if (!Array.isArray(reply) || !(Number(reply[0]) > 0))
      throw new TypeError("the answer is not the script's reply");
    this.#clock.observe(Number(reply[0]), sentAt);
    if (reply.length !== keys.length + 1) throw tooLate();
    return decodeStates(steps, reply);
  }
}
