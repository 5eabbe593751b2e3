import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Language } from '@postern/contract/common';
import { REPORT_WORDS } from '@postern/contract/report-words';
import { Download } from '../files/download.ts';
import { stampPdf } from './render-pdf.ts';
import { dayOf } from './report-spec.ts';

export interface Reader {
  name: string;
  language: Language;
  timeZone: string;
}

export async function bytesOf({ content }: Download): Promise<Buffer> {
  if (content instanceof Uint8Array) return Buffer.from(content.buffer, content.byteOffset, content.length);
  return buffer('sha256' in content ? content.read(0, content.size - 1) : content);
}

/** One of Postern's own PDFs, with the reader's name and today's date on each page. The stored file stays as it is. */
export async function stampDownload(file: Download, { name, language, timeZone }: Reader): Promise<Download> {
  const [label, day] = [REPORT_WORDS[language].copyFor, dayOf(new Date(), language, timeZone)];
  const bytes = await stampPdf({ bytes: await bytesOf(file), label, name, day });
  return new Download(file.fileName, file.contentType, {
    size: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
    async *read(start, end) {
      yield bytes.subarray(start, end + 1);
    },
  });
}
