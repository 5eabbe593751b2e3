import { getTRPCErrorFromUnknown } from '@trpc/server';
import { GuardError, retryAfterSeconds } from '../errors.ts';
import { emit, type GuardDecision, tell } from '../events.ts';
import type { GuardContext } from '../guard.ts';
import type { Call, Part } from './parts.ts';

function reportRefusal(
  { descriptions: [description] }: Part,
  ctx: GuardContext,
  call: Call,
  error: unknown,
): void {
  if (!description || !(error instanceof GuardError)) return;
  const { reason, retryAfterMs, details } = error;
  if (retryAfterMs !== undefined) ctx.request.setHeader('retry-after', retryAfterSeconds(retryAfterMs));
  const policy = details && 'policy' in details ? String(details.policy) : undefined;
  emit(ctx.onGuardEvent, { type: 'refused', guard: description.kind, reason, path: call.path, policy });
}

function outcomeOf(thrown: unknown): Pick<GuardDecision, 'outcome' | 'reason'> {
  const { code } = getTRPCErrorFromUnknown(thrown);
  const failed = code === 'INTERNAL_SERVER_ERROR' || code === 'SERVICE_UNAVAILABLE';
  return {
    outcome: failed ? 'failed' : 'refused',
    reason: thrown instanceof GuardError ? thrown.reason : code,
  };
}

async function traced(
  part: Part,
  ctx: GuardContext,
  input: unknown,
  call: Call,
): Promise<object | undefined> {
  const [startTime, startedAt] = [Date.now(), performance.now()];
  let outcome: Pick<GuardDecision, 'outcome' | 'reason'> = { outcome: 'allowed' };
  call.details = {};
  try {
    return await part.decide(ctx, input, call);
  } catch (error) {
    outcome = outcomeOf(error);
    throw error;
  } finally {
    const { kind: guard = 'permission', name, level, action, target } = part.descriptions[0] ?? {};
    const { path, type, isRecheck, details } = call;
    const endTime = startTime + performance.now() - startedAt;
    const described = { guard, name, level, action, target, path, type, isRecheck };
    tell(ctx.onGuardDecision, { ...described, ...details, ...outcome, startTime, endTime });
  }
}

/** Each part sees what those before it added. Gives all that they added. */
export async function decideInOrder(
  parts: readonly Part[],
  first: GuardContext,
  input: unknown,
  call: Call,
): Promise<object | undefined> {
  let all: object | undefined;
  for (const part of parts) {
    // V8 is slow at spreading two objects into one.
    const ctx: GuardContext = all ? Object.assign({}, first, all) : first;
    try {
      const added = await (ctx.onGuardDecision
        ? traced(part, ctx, input, call)
        : part.decide(ctx, input, call));
      if (added) all = all ? Object.assign({}, all, added) : added;
    } catch (error) {
      reportRefusal(part, ctx, call, error);
      throw error;
    }
  }
  return all;
}
