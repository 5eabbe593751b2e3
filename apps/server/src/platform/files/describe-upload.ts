import { documentFailures, MAX_TITLE_LENGTH, type PdfDefect } from '@postern/contract/documents';
import { Refusal } from '../refusal.ts';
import { findDefect } from './pdfium/look-at-pdf.ts';

export const PDF = 'application/pdf';

export interface Upload {
  fileName: string;
  bytes: Buffer;
}

export interface UploadDescription {
  title: string;
  fileName: string;
  contentType: string;
  defect: PdfDefect | null;
}

// Readers accept a PDF whose header lies anywhere in this many bytes.
const PDF_HEADER_WINDOW = 1024;
const ZIP_SIGNATURE = 'PK\x03\x04';
const EXTENSION = /(?<=.)\.[a-z][a-z\d]{0,7}$/i;
// Control characters, and the direction overrides that can disguise an extension.
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function extensionOf(fileName: string): string {
  return EXTENSION.exec(fileName)?.[0] ?? '';
}

function stemOf(title: string): string {
  return title.replace(UNSAFE, ' ').replace(/[/\\]/g, '_');
}

/** What a file is called once it has this title. It keeps its extension. */
export function renamedFile(fileName: string, title: string): string {
  const [stem, extension] = [stemOf(title), extensionOf(fileName)];
  return stem.toLowerCase().endsWith(extension.toLowerCase()) ? stem : stem + extension;
}

/** A header further in may belong to a PDF inside an archive or a mail, so there the name must agree. */
function holdsPdf(bytes: Buffer, name: string): boolean {
  const start = bytes.toString('latin1', 0, PDF_HEADER_WINDOW);
  if (start.startsWith(ZIP_SIGNATURE)) return false;
  return /^(\.pdf)?$/i.test(extensionOf(name)) ? start.includes('%PDF-') : /^\W*%PDF-/.test(start);
}

/** The type comes from the bytes and never from the sender, so that nothing is ever served as a page. */
export async function describeUpload({ fileName, bytes }: Upload): Promise<UploadDescription> {
  const name = fileName.normalize('NFC').replace(UNSAFE, ' ').trim() || '_';
  const isPdf = holdsPdf(bytes, name);
  const namedPdf = /\.pdf$/i.test(name);
  if (namedPdf && !isPdf) throw new Refusal(documentFailures.not_a_pdf);

  const ownExtension = isPdf && !namedPdf ? '' : extensionOf(name);
  const extension = ownExtension || (isPdf ? '.pdf' : '');
  const stem = [...name.slice(0, name.length - ownExtension.length)];
  const title = stem.slice(0, MAX_TITLE_LENGTH - extension.length).join('');
  return {
    title,
    fileName: stemOf(title) + extension,
    contentType: isPdf ? PDF : 'application/octet-stream',
    defect: isPdf ? await findDefect(bytes) : null,
  };
}
