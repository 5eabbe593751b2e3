import { commonFailures } from '@postern/contract/errors';
import { TRPCError } from '@trpc/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal.ts';
import type { ErrorShape } from './format-error.ts';
import { formatError } from './format-error.ts';

/** Logs what was not meant to happen, and tells the caller when to come back. */
export function reportError(error: unknown, request: FastifyRequest, reply: FastifyReply): ErrorShape {
  const shape = formatError(error, request.id);
  const { httpStatus, retryAfterMs, reason } = shape.data;
  if (retryAfterMs !== undefined) reply.header('retry-after', Math.max(1, Math.ceil(retryAfterMs / 1000)));
  // A guard that has refused a bearer token has said more than this.
  if (httpStatus === 401 && !reply.hasHeader('www-authenticate')) reply.header('www-authenticate', 'Bearer');
  if (httpStatus >= 500 && reason !== 'maintenance') {
    request.log.error({ err: error instanceof TRPCError ? (error.cause ?? error) : error }, 'Request failed');
  }
  return shape;
}

// Fastify's own texts quote the URL, which may hold a token.
function fromFastify(error: unknown): unknown {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return new Refusal(commonFailures.too_large);
  if (status === 415)
    return new TRPCError({ code: 'UNSUPPORTED_MEDIA_TYPE', message: 'Send application/json.' });
  return status < 500 ? new Refusal(commonFailures.invalid_input) : error;
}

/** Closing the connection on a sender who is still writing would lose the answer: nginx turns it into a 502. */
function discardRestOfBody(request: FastifyRequest, reply: FastifyReply): void {
  if (request.raw.complete) return;
  reply.removeHeader('connection');
  request.raw.resume();
}

/** Answers in tRPC's shape, so that every client can read a refusal from the edge or from a file route. */
export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const shape = reportError(fromFastify(error), request, reply);
  discardRestOfBody(request, reply);
  return reply.code(shape.data.httpStatus).type('application/json').send({ error: shape });
}
