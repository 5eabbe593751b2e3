import { type AnyTRPCRouter, TRPCError } from '@trpc/server';
import type { JsonCall } from './json-call.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The inputs of a request. As in tRPC, they are parsed when a procedure first asks, so after the guards before it. */
export class CallInputs {
  /** Empty until then. */
  parsed: unknown[] = [];
  #parsing: Promise<void> | undefined;
  readonly #router: AnyTRPCRouter;
  readonly #call: JsonCall;
  readonly #body: string | Promise<string> | undefined;

  constructor(router: AnyTRPCRouter, call: JsonCall, body: string | Promise<string> | undefined) {
    this.#router = router;
    this.#call = call;
    this.#body = body;
  }

  async read(index: number): Promise<unknown> {
    this.#parsing ??= this.#parse();
    await this.#parsing;
    return this.parsed[index];
  }

  async #parse(): Promise<void> {
    const { method, url, isBatch, paths } = this.#call;
    const { input: transformer } = this.#router._def._config.transformer;
    try {
      const text =
        method === 'GET' ? url.searchParams.get('input') : (await this.#body)?.replace(/^\uFEFF/, '');
      if (!text) return;
      const inputs: unknown = JSON.parse(text);
      if (!isBatch) this.parsed = [transformer.deserialize(inputs)];
      else if (isRecord(inputs)) {
        this.parsed = paths.map((_, index) =>
          index in inputs ? transformer.deserialize(inputs[index]) : undefined,
        );
      } else {
        throw new TRPCError({
          code: 'BAD_REQUEST',
          message: '"input" needs to be an object when doing a batch call',
        });
      }
    } catch (cause) {
      if (cause instanceof TRPCError) throw cause;
      const message = cause instanceof Error ? cause.message : 'Invalid input';
      throw new TRPCError({ code: 'BAD_REQUEST', message, cause });
    }
  }
}
