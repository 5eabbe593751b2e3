import { TRPCClientError } from '@trpc/client';

/** What has arrived of a file whose download broke off. */
export interface Received {
  parts: Uint8Array<ArrayBuffer>[];
  etag: string;
}

/** Asks only for what `received` lacks, and adds to it as the bytes arrive. */
export async function fetchFile(
  url: string,
  headers: Record<string, string>,
  received: Received,
): Promise<Blob> {
  const offset = received.parts.reduce((sum, part) => sum + part.length, 0);
  const rest = offset > 0 && received.etag && { range: `bytes=${offset}-`, 'if-range': received.etag };
  const response = await fetch(url, { headers: { ...headers, ...rest } });
  // The connection broke after the last byte.
  if (response.status === 416) return new Blob(received.parts.splice(0));
  if (!response.ok) throw TRPCClientError.from(await response.json());

  if (response.status !== 206) received.parts = [];
  received.etag = response.headers.get('etag') ?? '';
  await response.body?.pipeTo(new WritableStream({ write: (part) => void received.parts.push(part) }));
  return new Blob(received.parts.splice(0));
}
