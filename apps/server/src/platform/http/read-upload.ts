import { documentFailures } from '@postern/contract/documents';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import type { FastifyRequest } from 'fastify';
import type { Upload } from '../files/describe-upload.ts';
import { Refusal } from '../refusal.ts';
import { receiveBody } from './receive-body.ts';

// In a header, because a URL with a candidate's name would end up in a proxy's log.
function fileNameOf(request: FastifyRequest): string {
  try {
    const name = decodeURIComponent(String(request.headers['x-file-name'] ?? ''));
    if (name.trim()) return name;
  } catch {
    // A name that is not percent-encoded gets the same advice as none.
  }
  throw new Refusal(documentFailures.file_name_missing);
}

async function readOnce(request: FastifyRequest, maxBytes = MAX_UPLOAD_BYTES): Promise<Upload> {
  if (/^multipart\//i.test(request.headers['content-type'] ?? ''))
    throw new Refusal(documentFailures.upload_is_form);
  const fileName = fileNameOf(request);
  const bytes = await receiveBody(request, maxBytes);
  if (bytes.length === 0) throw new Refusal(documentFailures.file_empty);
  return { fileName, bytes };
}

const uploads = new WeakMap<FastifyRequest, Promise<Upload>>();

/** A request under an idempotency key is read before its handler asks, so the body is kept for a second call. */
export function readUpload(request: FastifyRequest): Promise<Upload> {
  const upload = uploads.get(request) ?? readOnce(request);
  uploads.set(request, upload);
  return upload;
}
