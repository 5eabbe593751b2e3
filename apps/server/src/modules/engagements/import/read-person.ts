import { email, type Language, name } from '@postern/contract/common';
import type { ImportColumns, ImportField, ImportRow, RowProblem } from '@postern/contract/import';
import { MAX_NAME_LENGTH } from '@postern/contract/limits';
import { externalId } from '@postern/contract/outside-ids';
import type { Header } from './find-header.ts';
import type { GridRow } from './grid.ts';

const NO_ADDRESS = /^([-–—?]*|n\/?a|k\. ?a\.|none|null|keine)$/i;
// A replacement character, or UTF-8 that some program has once read as Windows-1252 ("Ã¼").
const GARBLED = /\ufffd|Ã[\u0080-\u00bfŸ–œ„‰]/;
// No letter at all, a footer such as "Total: 8", or a formula's error such as "#N/A" or "#BEZUG!".
const NO_NAME = /^\P{L}*$|^[\p{L} ]+:( |$)|(^| )#\p{Lu}/u;
const SUM_ROW =
  /^((sub|grand )?total|sum|(zwischen|gesamt)?summe|(ins)?gesamt|(gesamt)?ergebnis|anzahl)[ \d]*$/i;
// A formula's error, or a long number that the spreadsheet has rounded to "1.23457E+15".
const NO_ID = /^#(N\/[AV]|NV|\p{Lu}[\p{Lu}/0]*[!?])$|^\d[.,]\d+E\+\d+$/u;
const SHOWN_LENGTH = 260;

function fullName(cell: (field: ImportField) => string): string {
  const [first, last, whole] = [cell('firstName'), cell('lastName'), cell('name')];
  if (first && last) return `${first} ${last}`;
  // Beside "Vorname", "Name" is the last name, and beside "Surname" the first, unless it holds both.
  const part = first || last;
  if (whole !== part && ` ${whole.replace(',', '')} `.includes(` ${part} `)) return whole;
  return [first, whole, last].filter(Boolean).join(' ');
}

function languageOf(cell: string): Language | null {
  if (/^(de|deutsch|german)\b/i.test(cell)) return 'de';
  return /^(en|englisc?h)\b/i.test(cell) ? 'en' : null;
}

function jobDetailOf(cell: string): string | undefined {
  return (
    cell
      .slice(0, MAX_NAME_LENGTH)
      .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
      .trim() || undefined
  );
}

function problemOf(typedName: string, address: string | null): RowProblem | undefined {
  if (!typedName) return 'name_missing';
  if (GARBLED.test(typedName)) return 'name_garbled';
  if (!name.safeParse(typedName).success || NO_NAME.test(typedName)) return 'name_invalid';
  // With an address it is a person after all: Sum is a name too.
  if (address === null && SUM_ROW.test(typedName)) return 'name_invalid';
  return address === null || email.safeParse(address).success ? undefined : 'email_invalid';
}

export function readPerson(header: Header, columns: ImportColumns, { number, cells }: GridRow): ImportRow {
  const cell = (field: ImportField): string => cells[columns[field] ?? -1] ?? '';
  const typedName = fullName(cell);
  // Mail programs copy an address as "Anna Meier <anna@example.com>", or as a link.
  const bare = cell('email')
    .normalize('NFKC')
    .replace(/^[^<@]*<([^<>]*)>$|^mailto:(.*)$/i, '$1$2');
  const address = NO_ADDRESS.test(bare) ? null : bare.toLowerCase();
  const language = languageOf(cell('language').normalize('NFKC'));
  // In a text file, an unquoted separator shifts the cells after it.
  const isShifted =
    header.grid.sheet === undefined && header.number > 0 && cells.length > header.cells.length;
  const problem = isShifted ? 'extra_cells' : problemOf(typedName, address);
  const typedId = cell('externalId');
  const isBadId = typedId !== '' && (!externalId.safeParse(typedId).success || NO_ID.test(typedId));
  return {
    row: number,
    name: typedName.slice(0, SHOWN_LENGTH),
    email: address?.slice(0, SHOWN_LENGTH) ?? null,
    language,
    position: jobDetailOf(cell('position')),
    department: jobDetailOf(cell('department')),
    externalId: typedId.slice(0, SHOWN_LENGTH) || undefined,
    unknownLanguage: (!language && cell('language').slice(0, SHOWN_LENGTH)) || undefined,
    status: problem || isBadId ? 'error' : 'new',
    problem,
    externalIdProblem: isBadId ? 'id_invalid' : undefined,
  };
}
