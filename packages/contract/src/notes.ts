import { z } from 'zod';
import { id, listOf, paragraphs, readVersion, searchPaging, subjectRef, timestamp } from './common.ts';
import { MAX_NOTE_LENGTH } from './limits.ts';

const body = paragraphs(MAX_NOTE_LENGTH).trim().min(1);

export const note = z.object({
  id: z.string(),
  candidateId: z.string().nullable(),
  body: z.string(),
  authorName: z.string().nullable(),
  /** A note shared with nobody is internal. */
  sharedWithCompany: z.boolean(),
  sharedWithCandidate: z.boolean(),
  version: z.int(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export const noteList = listOf(note);

export const noteRef = z.object({ noteId: id });
export const deleteNoteInput = noteRef.extend({ version: readVersion });
export const listNotesInput = subjectRef.extend(searchPaging.shape);
export const createNoteInput = subjectRef.extend({
  body,
  sharedWithCompany: z.boolean().default(false),
  sharedWithCandidate: z.boolean().default(false),
});
export const updateNoteInput = noteRef.extend({
  version: readVersion,
  body: body.optional(),
  sharedWithCompany: z.boolean().optional(),
  sharedWithCandidate: z.boolean().optional(),
});

export type Note = z.input<typeof note>;
export type CreateNoteInput = z.infer<typeof createNoteInput>;
export type UpdateNoteInput = z.infer<typeof updateNoteInput>;
