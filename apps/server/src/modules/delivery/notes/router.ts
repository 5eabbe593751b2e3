import { created } from '@postern/contract/common';
import {
  createNoteInput,
  deleteNoteInput,
  listNotesInput,
  noteList,
  updateNoteInput,
} from '@postern/contract/notes';
import { can } from '../../../platform/access/can.ts';
import { byKey, rowLocator, SUBJECT, subjectOf } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { createNote } from './create-note.ts';
import { deleteNote } from './delete-note.ts';
import { listNotes } from './list-notes.ts';
import { updateNote } from './update-note.ts';

const NOTE = byKey('noteId', rowLocator('Note', 'candidate'));

export const notesRouter = {
  list: staffProcedure
    .input(listNotesInput)
    .use(can('read', SUBJECT))
    .output(noteList)
    .query(({ ctx, input }) => listNotes(ctx.scope, subjectOf(ctx.grant), input)),
  create: staffProcedure
    .input(createNoteInput)
    .use(can('write', SUBJECT))
    .output(created)
    .mutation(({ ctx, input }) => createNote(ctx.scope, subjectOf(ctx.grant), input)),
  update: staffProcedure
    .input(updateNoteInput)
    .use(can('write', NOTE))
    .mutation(({ ctx, input }) => updateNote(ctx.scope, input)),
  delete: staffProcedure
    .input(deleteNoteInput)
    .use(can('write', NOTE))
    .mutation(({ ctx, input }) => deleteNote(ctx.scope, input.noteId, input.version)),
};
