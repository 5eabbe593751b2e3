import { parse as parseDisposition } from 'content-disposition';
import { PosternError } from './error.ts';

export interface Answer {
  status: number;
  headers: Headers;
  body: Blob;
}

interface Envelope {
  result?: { data?: unknown };
  error?: { message?: string; data?: Partial<PosternError> };
}

const GATEWAY_STATUSES: number[] = [502, 503, 504];

async function parse(answer: Answer): Promise<Envelope | undefined> {
  try {
    return JSON.parse(await answer.body.text()) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `Retry-After` is whole seconds or a date. */
function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}

/** For an answer that is not Postern's, such as a proxy's error page. */
function guessFrom(status: number): Pick<PosternError, 'reason' | 'code'> {
  if (status === 429) return { reason: 'rate_limited', code: 'TOO_MANY_REQUESTS' };
  if (status === 413) return { reason: 'too_large', code: 'PAYLOAD_TOO_LARGE' };
  if (GATEWAY_STATUSES.includes(status)) return { reason: 'connection_lost', code: 'SERVICE_UNAVAILABLE' };
  return { reason: 'unexpected_answer', code: 'INTERNAL_SERVER_ERROR' };
}

export async function errorOf(answer: Answer): Promise<PosternError> {
  const { status, headers } = answer;
  const { message, data } = (await parse(answer))?.error ?? {};
  const { reason, code, requestId, details, fields } = data ?? {};
  return new PosternError(
    message ?? `The answer (HTTP ${status}) is not Postern's. Check the URL and any proxy in between.`,
    {
      ...(reason && code ? { reason, code } : guessFrom(status)),
      status,
      requestId,
      details,
      fields,
      retryAfterMs: retryAfterMs(headers.get('retry-after')) ?? data?.retryAfterMs,
    },
  );
}

export async function resultOf(answer: Answer): Promise<unknown> {
  const result = (await parse(answer))?.result;
  if (!result) throw await errorOf(answer);
  return result.data;
}

export async function jsonOf(answer: Answer): Promise<unknown> {
  if (answer.body.size === 0) return undefined;
  const value = await parse(answer);
  if (value === undefined) throw await errorOf(answer);
  return value;
}

export async function fileOf(answer: Answer): Promise<File> {
  const disposition = answer.headers.get('content-disposition');
  if (!disposition) throw await errorOf(answer);
  return new File([answer.body], parseDisposition(disposition).parameters.filename ?? '', {
    type: answer.body.type,
  });
}
