import type { TRPCError } from '@trpc/server';
import type { Prisma } from '../../generated/prisma/client.ts';
import { repeat } from '../jobs/repeat.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { attachStore, storeOf } from '../unbound.ts';
import type { CallKey, Outcome } from './call-key.ts';
import * as calls from './keyed-calls.ts';

/** One request under a key: the first, which does the work, or a repeat, which gets the first one's answer. */
export class KeyedRequest {
  /** For the guards to make scopes from: a change made through those records the key. */
  readonly services: Services;
  /** Set once this request has turned out to be a repeat. */
  repeated: Outcome | undefined;

  readonly #db: Prisma.TransactionClient;
  readonly #key: CallKey;
  readonly #call: string;
  /** For each level that the guards found: whether the caller has lost it since. */
  readonly #lossChecks: (() => Promise<boolean>)[] = [];
  #work: { claim: calls.Claim; stopShowingLife(): Promise<void> } | undefined;

  constructor(services: Services, key: CallKey, call: string) {
    const store = storeOf(services);
    this.#db = store.database.prisma;
    this.#key = key;
    this.#call = call;
    const beforeCommit = async (transaction: Prisma.TransactionClient): Promise<void> => {
      if (this.#work) await calls.markApplied(transaction, this.#work.claim);
    };
    const findGrant: Services['findGrant'] = async (...question) => {
      const held = await services.findGrant(...question);
      this.#lossChecks.push(async () => (await services.findGrant(...question))?.level !== held?.level);
      return held;
    };
    this.services = attachStore({ ...services, findGrant }, { ...store, beforeCommit });
  }

  /** After the guards. Unless it sets `repeated`, the handler is to run. */
  async begin(file = ''): Promise<void> {
    const fingerprint = this.#key.fingerprint(this.#call + file);
    const claim = await calls.claimOrAwait(this.#db, { id: this.#key.id, fingerprint });
    if ('answer' in claim) {
      this.repeated = this.#key.open(claim.answer);
      return;
    }
    const rhythm = { everyMs: calls.SIGN_OF_LIFE_MS, onError: (error: unknown) => this.#warn(error) };
    this.#work = { claim, stopShowingLife: repeat(() => calls.showLife(this.#db, claim), rhythm) };
  }

  async succeed(answer: unknown): Promise<void> {
    await this.#end(async (claim) => {
      const losses = await Promise.all(this.#lossChecks.map((check) => check()));
      await calls.remember(this.#db, claim, this.#key.seal({ answer, endedAccess: losses.includes(true) }));
    });
  }

  async fail({ code, cause }: TRPCError): Promise<void> {
    await this.#end((claim) => (cause instanceof Refusal ? calls.release : calls.giveUp)(this.#db, claim));
    if (code !== 'FORBIDDEN') return;
    const fingerprint = this.#key.fingerprint(this.#call);
    const sealed = await calls.awaitAnswer(this.#db, { id: this.#key.id, fingerprint });
    const first = sealed ? this.#key.open(sealed) : undefined;
    if (first?.endedAccess) this.repeated = first;
  }

  async #end(record: (claim: calls.Claim) => Promise<void>): Promise<void> {
    const work = this.#work;
    if (!work) return;
    this.#work = undefined;
    await work.stopShowingLife();
    // The caller is owed the outcome, whether or not it can be remembered.
    await record(work.claim).catch((error: unknown) => this.#warn(error));
  }

  #warn(err: unknown): void {
    this.services.log.warn({ err }, 'Could not update the record of an Idempotency-Key');
  }
}
