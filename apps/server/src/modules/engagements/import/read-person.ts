import { email, type Language, name } from '@postern/contract/common';
import type { ImportRow, RowProblem } from '@postern/contract/import';
import type { Field, Header } from './find-header.ts';
import type { GridRow } from './grid.ts';

const NO_ADDRESS = /^([-–—?]*|n\/?a|k\. ?a\.|none|null|keine)$/i;
// A replacement character, or UTF-8 that some program has once read as Windows-1252 ("Ã¼").
const GARBLED = /\ufffd|Ã[\u0080-\u00bfŸ–œ„‰]/;
// No letter at all, or a footer such as "Total: 8".
const NO_NAME = /^\P{L}*$|^[\p{L} ]+:( |$)/u;
const SHOWN_LENGTH = 260;

function fullName(cell: (field: Field) => string): string {
  const [first, last, whole] = [cell('first'), cell('last'), cell('name') || cell('person')];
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

function problemOf(typedName: string, address: string | null): RowProblem | undefined {
  if (!typedName) return 'name_missing';
  if (GARBLED.test(typedName)) return 'name_garbled';
  if (!name.safeParse(typedName).success || NO_NAME.test(typedName)) return 'name_invalid';
  return address === null || email.safeParse(address).success ? undefined : 'email_invalid';
}

export function readPerson(header: Header, { number, cells }: GridRow): ImportRow {
  const cell = (field: Field): string => cells[header.fields.indexOf(field)] ?? '';
  const typedName = fullName(cell);
  // Mail programs copy an address as "Anna Meier <anna@example.com>", or as a link.
  const bare = cell('email')
    .normalize('NFKC')
    .replace(/^[^<@]*<([^<>]*)>$|^mailto:(.*)$/i, '$1$2');
  const address = NO_ADDRESS.test(bare) ? null : bare.toLowerCase();
  const language = languageOf(cell('language').normalize('NFKC'));
  // In a text file, an unquoted separator shifts the cells after it.
  const isShifted = header.grid.sheet === undefined && cells.length > header.cells.length;
  const problem = isShifted ? 'extra_cells' : problemOf(typedName, address);
  return {
    row: number,
    name: typedName.slice(0, SHOWN_LENGTH),
    email: address?.slice(0, SHOWN_LENGTH) ?? null,
    language,
    unknownLanguage: (!language && cell('language').slice(0, SHOWN_LENGTH)) || undefined,
    status: problem ? 'error' : 'new',
    problem,
  };
}
