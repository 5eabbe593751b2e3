import { documentFailures } from '@postern/contract/documents';
import { MAX_UPLOAD_BYTES, MEBIBYTE } from '@postern/contract/limits';
import type { FastifyRequest } from 'fastify';
import readBody from 'raw-body';
import type { Upload } from '../files/describe-upload.ts';
import { Refusal } from '../refusal.ts';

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

export async function readUpload(
  request: FastifyRequest,
  maxBytes: number = MAX_UPLOAD_BYTES,
): Promise<Upload> {
  const fileName = fileNameOf(request);
  const options = { limit: maxBytes, length: request.headers['content-length'] };
  const bytes = await readBody(request.raw, options).catch((error: readBody.RawBodyError) => {
    if (error.statusCode !== 413) throw new Refusal(documentFailures.upload_interrupted);
    const message = `The file is larger than ${maxBytes / MEBIBYTE} MiB.`;
    throw new Refusal({ ...documentFailures.file_too_large, message }, { maxBytes });
  });
  if (bytes.length === 0) throw new Refusal(documentFailures.file_empty);
  return { fileName, bytes };
}
