import { declaredFailures, type ErrorCode } from '@postern/contract/errors';
import { GuardError, type GuardReason } from '@postern/guards';
import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { z } from 'zod';
import { asJson, type Components, typeName } from './schemas.ts';

const GUARD_REASONS: GuardReason[] = [
  'unauthenticated',
  'forbidden',
  'rate_limited',
  'auth_unavailable',
  'maintenance',
];

// The reason is no enum, or a generated client would fail on the first one that is added.
const refusal = z.object({
  error: z.object({
    code: z.int().describe("JSON-RPC's number for `data.code`."),
    message: z.string().describe('An English sentence for people. It may change.'),
    data: z.object({
      code: z.string().describe('The class of the refusal, such as `CONFLICT`.'),
      httpStatus: z.int(),
      reason: z.string().optional().describe('A stable name to act on. Each response lists its own.'),
      fields: z.record(z.string(), z.string()).optional().describe('What is wrong with each input field.'),
      details: z.record(z.string(), z.unknown()).optional(),
      retryAfterMs: z.number().optional(),
      requestId: z.string().optional().describe("The call's id in the server's log."),
    }),
  }),
});

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait before trying again.', schema: { type: 'integer' } },
};

/** One response for each class of refusal, and the references to them by status that every operation gets. */
export function describeRefusals(components: Components): {
  responses: Record<string, object>;
  byStatus: Record<string, object>;
} {
  const content = asJson(components.name('Refusal', refusal, 'output'));
  const all = [...GUARD_REASONS.map((reason) => new GuardError(reason)), ...declaredFailures()];
  const responses: Record<string, object> = {
    Unexpected: { description: 'An unexpected failure.', content },
  };
  const byStatus: Record<string, object> = { 500: { $ref: '#/components/responses/Unexpected' } };

  for (const code of new Set(all.map((failure) => failure.code as ErrorCode))) {
    const own = all
      .filter((failure) => failure.code === code)
      .sort((first, second) => first.reason.localeCompare(second.reason, 'en'));
    const name = typeName(code.toLowerCase());
    const list = own.map(({ reason, message }) => `- \`${reason}\`: ${message}`);
    responses[name] = {
      description: ['Refused. Across the API, `error.data.reason` can be:', '', ...list].join('\n'),
      headers: code === 'TOO_MANY_REQUESTS' || code === 'SERVICE_UNAVAILABLE' ? RETRY_AFTER : undefined,
      content,
      'x-reasons': own.map(({ reason }) => reason),
    };
    byStatus[getHTTPStatusCodeFromError(new TRPCError({ code }))] = {
      $ref: `#/components/responses/${name}`,
    };
  }
  return { responses, byStatus };
}
