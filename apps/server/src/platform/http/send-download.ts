import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import type { Download, StoredContent } from '../files/download.ts';

/** As RFC 9110 says: another unit is ignored, and a suffix longer than the file means all of it. */
function rangesOf(header: string, size: number): ReturnType<typeof parseRange> | undefined {
  if (!/^bytes=/i.test(header)) return undefined;
  const hasLongSuffix = [...header.matchAll(/[=,]\s*-(\d+)/g)].some(([, length]) => Number(length) > size);
  return hasLongSuffix ? undefined : parseRange(size, header, { combine: true });
}

function sendStored(content: StoredContent, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { size } = content;
  const etag = `"${content.sha256}"`;
  const { range, 'if-range': ifRange = etag } = request.headers;
  const ranges = range && ifRange === etag ? rangesOf(range, size) : undefined;
  reply.headers({ etag, 'accept-ranges': 'bytes' });
  if (ranges === -1) return reply.code(416).header('content-range', `bytes */${size}`).send();

  const part = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: size - 1 };
  if (part) reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
  reply.header('content-length', end - start + 1);
  return reply.send(Readable.from(content.read(start, end), { objectMode: false }));
}

export function sendDownload(download: Download, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { fileName, contentType, content } = download;
  // Node would send a Latin-1 name as bytes that browsers read in different ways.
  const fallback = fileName.replace(/[^ -~]/g, '_');
  reply.type(contentType).header('content-disposition', contentDisposition(fileName, { fallback }));
  return 'sha256' in content ? sendStored(content, request, reply) : reply.send(content);
}
