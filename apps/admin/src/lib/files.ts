import { IDEMPOTENCY_HEADER } from '@postern/contract/idempotency';
import { TRPCClientError } from '@trpc/client';
import { pageUserHeaders } from './page-user.ts';
import { sendOnce } from './send-once.ts';
import { recoverFrom, refresh } from './trpc.ts';

/** File routes refuse in tRPC's shape, so their errors are handled like any other. */
function refusal(body: unknown): Error {
  const error = TRPCClientError.from(body instanceof Object ? body : new Error('No answer'));
  if (body instanceof Object && 'error' in body) Object.assign(error, body.error);
  return error;
}

export interface UploadOptions {
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** Unlike fetch, XMLHttpRequest reports progress. */
async function post(url: string, file: File, key: string, options: UploadOptions): Promise<unknown> {
  options.signal?.throwIfAborted();
  const request = new XMLHttpRequest();
  request.open('POST', url);
  request.responseType = 'json';
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  request.setRequestHeader('X-File-Name', encodeURIComponent(file.name));
  request.setRequestHeader(IDEMPOTENCY_HEADER, key);
  for (const [name, value] of Object.entries(pageUserHeaders())) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => options.onProgress?.(loaded / total);
  options.signal?.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  options.signal?.throwIfAborted();
  if (request.status < 200 || request.status > 299 || !request.response) throw refusal(request.response);
  return request.response;
}

/** Posts the file's bytes, then reloads what is on screen. */
export async function uploadFile(url: string, file: File, options: UploadOptions = {}): Promise<unknown> {
  const change = JSON.stringify([url, file.name, file.size, file.lastModified]);
  try {
    const answer = await sendOnce(change, (key) => post(url, file, key, options));
    await refresh();
    return answer;
  } catch (error) {
    recoverFrom(error);
    throw error;
  }
}

export function saveBlob(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Fetches before saving, so that a refusal becomes an error and not a saved file. */
export async function downloadFile(url: string, fileName: string): Promise<void> {
  const response = await fetch(url, { headers: pageUserHeaders() }).catch(() => undefined);
  if (!response?.ok) throw refusal(await response?.json().catch(() => undefined));
  saveBlob(await response.blob(), fileName);
}
