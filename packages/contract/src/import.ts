import { z } from 'zod';
import { engagementRef, id, language, line } from './common.ts';
import { defineFailures } from './errors.ts';
import { MEBIBYTE } from './limits.ts';

export const MAX_IMPORT_BYTES: number = 2 * MEBIBYTE;
export const MAX_IMPORT_ROWS = 5000;
export const MAX_IMPORT_COLUMNS = 256;
export const MAX_UNPACKED_BYTES: number = 32 * MEBIBYTE;

export const importFailures = defineFailures({
  import_too_large: [
    'PAYLOAD_TOO_LARGE',
    'The file is larger than 2 MiB. Remove pictures and other sheets, or split it.',
  ],
  import_too_long: ['PAYLOAD_TOO_LARGE', 'The list has more than 5,000 rows. Split it into several files.'],
  workbook_too_large: [
    'PAYLOAD_TOO_LARGE',
    'Unpacked, the workbook is far larger than a list of candidates. Copy the list into a new workbook, or save it as “CSV UTF-8”.',
  ],
  workbook_unreadable: [
    'BAD_REQUEST',
    'The file is damaged, has a password, or is neither xlsx nor CSV. Open it in your spreadsheet program and save it as xlsx without a password.',
  ],
  not_utf8: [
    'BAD_REQUEST',
    'The file is not encoded as UTF-8, so letters such as ü or é would be garbled. Choose its encoding, or save it as “CSV UTF-8” or as xlsx.',
  ],
  wrong_encoding: ['BAD_REQUEST', 'The file cannot be read in this encoding. Choose another.'],
  unknown_encoding: ['BAD_REQUEST', 'This is not the label of an encoding, as “windows-1252” is.'],
  no_such_sheet: ['BAD_REQUEST', 'The workbook shows no sheet of this name.'],
  broken_quotes: ['BAD_REQUEST', 'A quotation mark is misplaced or never closed. Correct it and try again.'],
  no_header: [
    'BAD_REQUEST',
    'No column is headed “Name”, or “First name” and “Last name”. Choose the columns that hold the names.',
  ],
  ambiguous_columns: ['BAD_REQUEST', 'Two columns mean the same. Choose the one to import.'],
  import_empty: ['BAD_REQUEST', 'The file is empty, or lists nobody below its header.'],
  import_has_errors: ['BAD_REQUEST', 'Some rows have errors, so nothing was imported.'],
  import_outdated: ['CONFLICT', 'The candidates have changed since the preview, so nothing was imported.'],
});

export const importField = z.enum([
  'name',
  'firstName',
  'lastName',
  'email',
  'language',
  'position',
  'department',
  'externalId',
]);

/** Which column holds what, counted from 0. */
export const importColumns = z.partialRecord(importField, z.int().min(0).lt(MAX_IMPORT_COLUMNS));

/** The row is a new person, is left out, or is one of the candidates in its `maybe`. */
export const rowDecision = z.union([z.enum(['new', 'skip']), z.object({ candidateId: id })]);

export const importCandidatesInput = engagementRef.extend({
  fileName: line(255).min(1),
  base64: z.base64(),
  dryRun: z.boolean().default(false),
  /** Imports the other rows when some have errors. */
  skipErrors: z.boolean().default(false),
  /** Of a text file: a label that `TextDecoder` knows. UTF-8 by default. */
  encoding: line(40).optional(),
  /** By default, the first that has a header. */
  sheet: z.string().max(255).optional(),
  /** Rows up to this one are not imported. 0: the list has no header. */
  headerRow: z.int().min(0).optional(),
  /** By default, the header decides. */
  columns: importColumns.optional(),
  /** By row number. */
  decisions: z.record(z.string().regex(/^\d{1,7}$/), rowDecision).optional(),
  /** From a dry run. The import is refused unless it does just what that showed. */
  previewKey: line(64).optional(),
});

export const rowProblem = z.enum([
  'name_missing',
  'name_invalid',
  'name_garbled',
  'email_invalid',
  'email_shared',
  'email_differs',
  'extra_cells',
]);

/** Apart from `rowProblem`, whose values programs rely on. */
export const externalIdProblem = z.enum(['id_invalid', 'id_shared', 'id_differs']);

const knownCandidate = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  language: language.nullable(),
  position: z.string().nullish(),
  department: z.string().nullish(),
  externalId: z.string().nullish(),
});

export const importRow = z.object({
  /** As a spreadsheet program counts. */
  row: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  language: language.nullable(),
  position: z.string().optional(),
  department: z.string().optional(),
  externalId: z.string().optional(),
  candidateId: z.string().optional().describe('Whom the row means. A dry run has none for a new person.'),
  repeats: z.int().optional().describe('For a repeated row: the row that lists the same person.'),
  /** What the file says, if that is neither English nor German. The engagement's language then applies. */
  unknownLanguage: z.string().optional(),
  /** `updated`: the row corrects a candidate. `existing`: it changes nothing. `repeated`: another row lists the same person. */
  status: z.enum(['new', 'updated', 'existing', 'repeated', 'error']),
  problem: rowProblem.optional(),
  externalIdProblem: externalIdProblem.optional(),
  /** For `updated`: the candidate as they are now, and the fields that get the row's values. */
  before: knownCandidate.optional(),
  changes: z.array(z.enum(['name', 'email', 'language', 'position', 'department', 'externalId'])).optional(),
  /** The row is doubtful: it may mean one of these. Without a decision, its status says what happens. */
  maybe: z.array(knownCandidate).optional(),
  /** The caller's decision, if it could be followed. */
  decision: rowDecision.optional(),
});

/** How the file was read. Also in the `details.layout` of a refusal that another choice may mend. */
export const importLayout = z.object({
  /** Those that the workbook shows. None for a text file. */
  sheets: z.array(z.string()),
  sheet: z.string().optional(),
  headerRow: z.int(),
  columns: importColumns,
  /** The first filled rows, with their cells cut short. */
  topRows: z.array(z.object({ number: z.int(), cells: z.array(z.string()) })),
});

export const importResult = z.object({
  created: z.int(),
  updated: z.int(),
  skipped: z.int(),
  errors: z.int(),
  rows: z.array(importRow),
  ignoredColumns: z.array(z.string()),
  /** Further sheets that look like a list of people. */
  ignoredSheets: z.array(z.string()),
  /** Left out, since a filter or the user has hidden them. */
  hiddenRows: z.array(z.int()),
  /** Left out, since they have text only in columns that are not imported. */
  ignoredRows: z.array(z.int()),
  layout: importLayout,
  previewKey: z.string(),
});

export type ImportCandidatesInput = z.infer<typeof importCandidatesInput>;
export type RowProblem = z.infer<typeof rowProblem>;
export type ImportRow = z.infer<typeof importRow>;
export type ImportResult = z.infer<typeof importResult>;
export type ImportField = z.infer<typeof importField>;
export type ImportColumns = z.infer<typeof importColumns>;
export type ImportLayout = z.infer<typeof importLayout>;
export type KnownCandidate = z.infer<typeof knownCandidate>;
export type RowDecision = z.infer<typeof rowDecision>;
