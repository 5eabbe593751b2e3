import { documentFailures, MAX_TITLE_LENGTH } from '@postern/contract/documents';
import { Refusal } from '../refusal.ts';

export const PDF = 'application/pdf';

export interface Upload {
  fileName: string;
  bytes: Buffer;
}

export interface UploadDescription {
  title: string;
  fileName: string;
  contentType: string;
}

// Readers accept a PDF whose header lies anywhere in this many bytes.
const PDF_HEADER_WINDOW = 1024;
const EXTENSION = /(?<=.)\.[a-z][a-z\d]{0,7}$/i;
// Control characters, and the direction overrides that can disguise an extension.
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The type comes from the bytes and never from the sender, so that nothing is ever served as a page. */
export function describeUpload({ fileName, bytes }: Upload): UploadDescription {
  const name = fileName.normalize('NFC').replace(UNSAFE, ' ').trim() || '_';
  const isPdf = bytes.subarray(0, PDF_HEADER_WINDOW).includes('%PDF-');
  const namedPdf = /\.pdf$/i.test(name);
  if (namedPdf && !isPdf) throw new Refusal(documentFailures.not_a_pdf);

  const ownExtension = isPdf && !namedPdf ? '' : (EXTENSION.exec(name)?.[0] ?? '');
  const extension = ownExtension || (isPdf ? '.pdf' : '');
  const stem = [...name.slice(0, name.length - ownExtension.length)];
  const title = stem.slice(0, MAX_TITLE_LENGTH - extension.length).join('');
  return {
    title,
    fileName: title.replace(/[/\\]/g, '_') + extension,
    contentType: isPdf ? PDF : 'application/octet-stream',
  };
}
