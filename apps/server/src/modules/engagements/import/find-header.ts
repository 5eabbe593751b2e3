import type { ImportColumns, ImportField } from '@postern/contract/import';
import type { Grid, GridRow } from './grid.ts';
import { topRowsOf } from './grid.ts';

const PERSON = '(candidate|participant|applicant|kandidat|teilnehmer|teilnehmende|bewerber)(in|en|s)?';

// Whole headers only: a report must never go to the address under "Manager e-mail".
const HEADERS: Record<ImportField, string> = {
  name: 'name|fullname|vollstae?ndigername|vollername|vor(und)?nachname|vornamen(ach)?name|n(achn)?amevorname|first(and)?lastname',
  firstName: 'firstnames?|first|givennames?|forenames?|vornamen?|rufname',
  lastName: 'lastname|last|surname|familyname|nachname|familienname|zuname',
  email: '(private?|personal|work)?e?mail(ad+ress?e?)?(private?|personal|work|geschae?ftlich|dienstlich)?',
  language: '(preferred|report)?language|(korrespondenz|berichts)?sprache',
  position: '(current|aktuelle)?(position|jobtitle|role|function|funktion|stelle(nbezeichnung)?)',
  department: 'department|dept|division|businessunit|abteilung|(fach|geschae?fts)?bereich',
  // Not "ID" or "No.", which often only count the rows of one file.
  externalId: '(external|outside|externe|ats)id|externekennung',
};

type Field = ImportField | 'person';

/** These only describe a person: they neither make a row a header or a person, nor a file ambiguous. */
export function isDetail(field: string | undefined): boolean {
  return field === 'position' || field === 'department' || field === 'externalId';
}

const PATTERNS = [
  ...Object.entries(HEADERS).map(([field, words]) => [field, new RegExp(`^(${PERSON})?(${words})$`)]),
  ['person', new RegExp(`^(${PERSON}|person)$`)],
] as [Field, RegExp][];

export interface Header {
  grid: Grid;
  /** 0 if the list has none. */
  number: number;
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

export function headerAt(grid: Grid, { number, cells }: GridRow): Header {
  const fields = cells.map((cell, at) => (grid.hiddenColumns?.includes(at) ? undefined : fieldOf(cell)));
  return { grid, number, cells, fields };
}

export function columnsOf({ fields }: Header): ImportColumns {
  const columns: ImportColumns = {};
  for (const [at, field] of fields.entries()) if (field && field !== 'person') columns[field] ??= at;
  if (fields.includes('person')) columns.name ??= fields.indexOf('person');
  return columns;
}

export function namesPeople(header: Header): boolean {
  const columns = columnsOf(header);
  return 'name' in columns || ('firstName' in columns && 'lastName' in columns);
}

// "Participants" may head a column, but is also a likely title, so it counts for less.
function weight({ fields }: Header): number {
  return [...new Set(fields)]
    .filter((field) => !isDetail(field))
    .reduce((sum, field) => sum + (field === 'person' ? 1 : field ? 2 : 0), 0);
}

function countSplitRows(grid: Grid): number {
  return topRowsOf(grid).filter(({ cells }) => cells.length > 1).length;
}

/**
 * The row near the top of any of the grids that looks most like the header of a list of people.
 * If none has a known heading: no header, in the grid that has most rows of several cells.
 */
export function findHeader(grids: Grid[]): Header {
  const headers = grids
    .flatMap((grid) => topRowsOf(grid).map((row) => headerAt(grid, row)))
    .filter((header) => weight(header) > 0)
    .sort((a, b) => weight(b) - weight(a) || b.cells.length - a.cells.length);
  // A comma may also stand inside a name, so an earlier separator wins if it splits half as many rows.
  const widest = grids.reduce((best, grid) =>
    countSplitRows(grid) > 2 * countSplitRows(best) ? grid : best,
  );
  return headers.find(namesPeople) ?? headers[0] ?? headerAt(widest, { number: 0, cells: [] });
}
