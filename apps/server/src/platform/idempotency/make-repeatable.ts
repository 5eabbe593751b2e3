import { IDEMPOTENCY_HEADER, idempotencyFailures } from '@postern/contract/idempotency';
import { describeGuards } from '@postern/guards';
import type { AnyTRPCProcedure, TRPCError } from '@trpc/server';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { deriveCallKey } from './call-key.ts';
import { describeCall, describeFile } from './describe-request.ts';
import { KeyedRequest } from './keyed-request.ts';

type Result = { ok: true; data: unknown } | { ok: false; error: TRPCError };

interface Step {
  ctx: Context & { user: { id: string }; keyed?: KeyedRequest };
  path: string;
  batchIndex: number;
  getRawInput(): Promise<unknown>;
  next(options?: { ctx: object }): Promise<Result>;
}

const VALID_KEY = /^[ -~]{1,255}$/;

/** Stands outside the output's schema, so that what it remembers is what the caller got. */
async function answerOnce({ ctx, path, batchIndex, getRawInput, next }: Step): Promise<Result> {
  const header = ctx.http.request.headers[IDEMPOTENCY_HEADER];
  if (header === undefined) return next();
  if (!VALID_KEY.test(String(header))) throw new Refusal(idempotencyFailures.idempotency_key_invalid);

  const key = deriveCallKey(String(header), ctx.user.id, batchIndex);
  const keyed = new KeyedRequest(ctx.services, key, describeCall(path, await getRawInput()));
  const result = await next({ ctx: { keyed, services: keyed.services } });
  await (result.ok ? keyed.succeed(result.data) : keyed.fail(result.error));
  return keyed.repeated ? { ...result, ok: true, data: keyed.repeated.answer } : result;
}

/** Stands behind every guard, so that a repeat gets nothing that its caller may no longer have. */
function workOnce(isUpload: boolean): (step: Step) => Promise<Result> {
  return async ({ ctx: { keyed, http }, next }) => {
    await keyed?.begin(isUpload ? await describeFile(http.request) : undefined);
    if (keyed?.repeated) throw new Error('This only skips the handler: answerOnce has the answer');
    return next();
  };
}

/**
 * Lets a signed-in caller's mutation take an `Idempotency-Key`, and leaves other procedures alone.
 * tRPC's builder can only append, and one step has to follow whatever guards a procedure adds. So this
 * edits the finished list, whose last entry is the handler, as `assertGuarded` reads it.
 */
export function makeRepeatable(procedure: AnyTRPCProcedure, { isUpload = false } = {}): void {
  const { type, middlewares } = procedure._def as typeof procedure._def & { middlewares: object[] };
  const signedInAt = middlewares.findIndex((step) =>
    describeGuards([step]).some(({ kind }) => kind === 'authed'),
  );
  if (type !== 'mutation' || signedInAt < 0 || middlewares.includes(answerOnce)) return;
  middlewares.splice(-1, 0, workOnce(isUpload));
  middlewares.splice(signedInAt + 1, 0, answerOnce);
}
