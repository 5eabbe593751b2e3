import { TRPCClientError } from '@trpc/client';
import { pageUserHeaders } from './page-user.ts';
import { leaveIfSignedOut, refresh } from './trpc.ts';

/** File routes refuse in tRPC's shape, so their errors are handled like any other. */
function refusal(body: unknown): Error {
  const error = TRPCClientError.from(body instanceof Object ? body : new Error('No answer'));
  if (body instanceof Object && 'error' in body) Object.assign(error, body.error);
  leaveIfSignedOut(error);
  return error;
}

export interface UploadOptions {
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** Posts the file's bytes, then reloads what is on screen. Unlike fetch, XMLHttpRequest reports progress. */
export async function uploadFile(url: string, file: File, options: UploadOptions = {}): Promise<unknown> {
  options.signal?.throwIfAborted();
  const request = new XMLHttpRequest();
  request.open('POST', url);
  request.responseType = 'json';
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  request.setRequestHeader('X-File-Name', encodeURIComponent(file.name));
  for (const [name, value] of Object.entries(pageUserHeaders())) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => options.onProgress?.(loaded / total);
  options.signal?.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  options.signal?.throwIfAborted();
  if (request.status < 200 || request.status > 299) throw refusal(request.response);
  await refresh();
  return request.response;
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
