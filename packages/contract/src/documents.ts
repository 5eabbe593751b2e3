import { z } from 'zod';
import { audience, id, line, listOf, readVersion, searchPaging, subjectRef, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_TITLE_LENGTH = 255;

/** Why a recipient could not simply open a PDF. It is kept all the same, since a password may be meant. */
export const pdfDefect = z.enum(['damaged', 'password']);

export const document = z.object({
  id: z.string(),
  candidateId: z.string().nullable(),
  title: z.string(),
  fileName: z.string(),
  /** `application/pdf`, which the portal can show, or `application/octet-stream`. */
  contentType: z.string(),
  size: z.int(),
  version: z.int(),
  defect: pdfDefect.nullable(),
  createdAt: timestamp,
  releasedToCompanyAt: timestamp.nullable(),
  releasedToCandidateAt: timestamp.nullable(),
});
export const documentList = listOf(document);

export const documentRef = z.object({ documentId: id });
export const listDocumentsInput = subjectRef.extend(searchPaging.shape);
export const renameDocumentInput = documentRef.extend({
  title: line(MAX_TITLE_LENGTH).min(1),
  version: readVersion,
});
export const releaseDocumentInput = documentRef.extend({ audience });

export const documentFailures = defineFailures({
  file_empty: ['BAD_REQUEST', 'The file is empty.'],
  file_too_large: ['PAYLOAD_TOO_LARGE', 'The file is too large.'],
  file_name_missing: ['BAD_REQUEST', 'Send the file name, percent-encoded, in the X-File-Name header.'],
  upload_is_form: [
    'UNSUPPORTED_MEDIA_TYPE',
    'Send the file itself as the body, not a form: with curl, --data-binary @file in place of -F.',
  ],
  upload_interrupted: ['BAD_REQUEST', 'The upload was interrupted. Try again.'],
  not_a_pdf: ['BAD_REQUEST', 'The file is named like a PDF but is not one. Export it as a PDF again.'],
  needs_candidate: ['BAD_REQUEST', 'Only what belongs to one candidate can be shown to a candidate.'],
});

export type Document = z.input<typeof document>;
export type RenameDocumentInput = z.infer<typeof renameDocumentInput>;
export type ReleaseDocumentInput = z.infer<typeof releaseDocumentInput>;
export type PdfDefect = z.infer<typeof pdfDefect>;
