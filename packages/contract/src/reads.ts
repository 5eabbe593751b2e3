import { z } from 'zod';
import { audience, id, listOf, paging, subjectRef, timestamp } from './common.ts';
import { linkRef } from './links.ts';

export const read = z.object({
  id: z.string(),
  /** `load` is a page that was fetched with no sign of a person, as a mail scanner does it. */
  kind: z.enum(['load', 'view', 'download']),
  at: timestamp,
  /** `page` is a recipient's page without a report on it. `results` are ratings, results or a draft. */
  item: z.enum(['page', 'report', 'document', 'results']),
  reportId: z.string().nullable(),
  reportVersion: z.int().nullable(),
  documentId: z.string().nullable(),
  /** Null once the document is deleted. */
  documentTitle: z.string().nullable(),
  /** Whom it was about. Null for the engagement as a whole. */
  candidateName: z.string().nullable(),
  /** Null, like `audience`, where a member of staff read. */
  linkId: z.string().nullable(),
  audience: audience.nullable(),
  /** Whom the link was made for, or the member of staff. Empty if they have left. */
  readerName: z.string(),
  /** Whether the browser had been confirmed with a code. */
  confirmed: z.boolean(),
});
export const readList = listOf(read);

export const linkReadsInput = linkRef.extend(paging.shape);
export const listReadsInput = subjectRef
  .extend(paging.shape)
  .extend({ by: z.enum(['recipients', 'staff']).optional() });
export const seenInput = z.object({
  /** The report version that was on the reader's screen. */
  reportId: id.nullable(),
  /** Nothing released was on it. The call then only shows that a person holds the link. */
  isEmpty: z.boolean().optional(),
});

export type Read = z.input<typeof read>;
export type SeenInput = z.infer<typeof seenInput>;
export type ListReadsInput = z.infer<typeof listReadsInput>;
