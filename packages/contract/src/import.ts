import { z } from 'zod';
import { engagementRef, language, line } from './common.ts';
import { defineFailures } from './errors.ts';
import { MEBIBYTE } from './limits.ts';

export const MAX_IMPORT_BYTES: number = 2 * MEBIBYTE;
export const MAX_IMPORT_ROWS = 5000;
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
    'The file is not encoded as UTF-8, so letters such as ü or é would be garbled. Open it in your spreadsheet program and save it as “CSV UTF-8” or as xlsx.',
  ],
  broken_quotes: ['BAD_REQUEST', 'A quotation mark is misplaced or never closed. Correct it and try again.'],
  no_header: [
    'BAD_REQUEST',
    'No header row was found. Above the list, put “Name”, or “First name” and “Last name”, and if you like “E-mail”. Separate columns with commas, semicolons or tabs.',
  ],
  ambiguous_columns: ['BAD_REQUEST', 'Two columns mean the same. Remove or rename one of them.'],
  import_empty: ['BAD_REQUEST', 'The file lists nobody below its header.'],
  import_has_errors: ['BAD_REQUEST', 'Some rows have errors, so nothing was imported.'],
});

export const importCandidatesInput = engagementRef.extend({
  fileName: line(255).min(1),
  base64: z.base64(),
  dryRun: z.boolean().default(false),
  /** Imports the other rows when some have errors. */
  skipErrors: z.boolean().default(false),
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

export const importRow = z.object({
  /** As a spreadsheet program counts. */
  row: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  language: language.nullable(),
  /** What the file says, if that is neither English nor German. The engagement's language then applies. */
  unknownLanguage: z.string().optional(),
  /** `updated`: a candidate who had no address gets one. `repeated`: another row lists the same person. */
  status: z.enum(['new', 'updated', 'existing', 'repeated', 'error']),
  problem: rowProblem.optional(),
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
});

export type ImportCandidatesInput = z.infer<typeof importCandidatesInput>;
export type RowProblem = z.infer<typeof rowProblem>;
export type ImportRow = z.infer<typeof importRow>;
export type ImportResult = z.infer<typeof importResult>;
