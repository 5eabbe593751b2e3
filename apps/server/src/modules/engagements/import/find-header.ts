import type { Grid } from './grid.ts';
import { MAX_TITLE_ROWS } from './grid.ts';

const PERSON = '(candidate|participant|applicant|kandidat|teilnehmer|teilnehmende|bewerber)(in|en|s)?';

// Whole headers only: a report must never go to the address under "Manager e-mail".
const HEADERS = {
  name: 'name|fullname|vollstae?ndigername|vollername|vor(und)?nachname|vornamen(ach)?name|n(achn)?amevorname|first(and)?lastname',
  first: 'firstnames?|first|givennames?|forenames?|vornamen?|rufname',
  last: 'lastname|last|surname|familyname|nachname|familienname|zuname',
  email: '(private?|personal|work)?e?mail(ad+ress?e?)?(private?|personal|work|geschae?ftlich|dienstlich)?',
  language: '(preferred|report)?language|(korrespondenz|berichts)?sprache',
};

export type Field = keyof typeof HEADERS | 'person';

const PATTERNS = [
  ...Object.entries(HEADERS).map(([field, words]) => [field, new RegExp(`^(${PERSON})?(${words})$`)]),
  ['person', new RegExp(`^(${PERSON}|person)$`)],
] as [Field, RegExp][];

export interface Header {
  grid: Grid;
  /** Its position in the grid's rows. */
  index: number;
  cells: string[];
  /** What each column holds, if it is known. */
  fields: (Field | undefined)[];
}

function fieldOf(cell: string): Field | undefined {
  const letters = cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\((optional|required|pflichtfeld)\)|[^a-z\d]/g, '');
  return PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0];
}

function namesPeople({ fields }: Header): boolean {
  const has = (field: Field): boolean => fields.includes(field);
  return has('name') || has('person') || (has('first') && has('last'));
}

// "Participants" may head a column, but is also a likely title, so it counts for less.
function weight({ fields }: Header): number {
  return [...new Set(fields)].reduce((sum, field) => sum + (field === 'person' ? 1 : field ? 2 : 0), 0);
}

/** The row near the top of any of the grids that looks most like the header of a list of people. */
export function findHeader(grids: Grid[]): Header | undefined {
  return grids
    .flatMap((grid) =>
      grid.rows
        .slice(0, MAX_TITLE_ROWS + 1)
        .map(({ cells }, index) => ({ grid, index, cells, fields: cells.map(fieldOf) })),
    )
    .filter(namesPeople)
    .sort((a, b) => weight(b) - weight(a) || b.cells.length - a.cells.length)[0];
}
