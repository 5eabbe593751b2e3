import { MAX_IMPORT_BYTES } from '@postern/contract/import';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { checkWorkbook } from './check-workbook.ts';
import { readList } from './read-list.ts';

const CLEAN = 'Name,E-mail\nJürgen Weiß,weiss@example.com\nŁukasz Şahin,sahin@example.com\n';
const TABLE = Papa.parse<string[]>(CLEAN.trim()).data;
const PEOPLE = TABLE.slice(1);
const SHEET = 'xl/worksheets/sheet1.xml';

const read = (content: string | Uint8Array, fileName = 'list.csv') =>
  readList(fileName, Buffer.from(content));
const people = async (...file: Parameters<typeof read>) =>
  (await read(...file)).rows.map(({ name, email, problem }) => problem ?? [name, email]);
const reason = (...file: Parameters<typeof read>) => read(...file).catch((error) => error.failure.reason);

async function workbookWith(change: (xml: string) => string) {
  const parts = unzipSync(await writeXlsxFile(TABLE).toBuffer());
  return Buffer.from(zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]!))) }, { level: 1 }));
}

describe('a text file', () => {
  it.each([
    [
      'a byte-order mark, semicolons and CRLF',
      `\ufeff${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
    ],
    ['tabs and CR', CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r')],
    ['a title with commas above semicolons', `Day one, Berlin, May\n\n${CLEAN.replaceAll(',', ';')}`],
    ['a title that could be a header', `Teilnehmer\n${CLEAN}`],
    ['empty rows and a repeated header', CLEAN.replace('\nŁ', '\n,\n \nName,E-mail\nŁ')],
    ['decomposed letters and hard spaces', CLEAN.normalize('NFD').replaceAll(' ', '\u00a0 ')],
    [
      'addresses as mail programs copy them',
      CLEAN.replace('weiss@example.com', 'JW <Weiss@Example.com>').replace('sahin@', 'mailto:sahin@'),
    ],
    [
      '“Name” beside “Vorname”',
      'E-MAIL-ADRESSE;name;Vorname\nweiss@example.com;Weiß;Jürgen\nsahin@example.com;Şahin;Łukasz',
    ],
    [
      'first and last names',
      'last_name,First Name,Email\nWeiß,Jürgen,weiss@example.com\nŞahin,Łukasz,sahin@example.com',
    ],
  ])('with %s gives the same people', async (_kind, text) => {
    expect(await people(text)).toEqual(PEOPLE);
  });

  it('gives back whatever names were written, with any separator', async () => {
    const name = fc.stringMatching(/^Z[a-zäł山,;"'=]{0,8}( [a-z,;"]{1,5})?$/);
    const property = fc.asyncProperty(
      fc.array(name, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      async (names, delimiter) => {
        const text = Papa.unparse([['Nr', 'Name'], ...names.map((one, at) => [at, one])], { delimiter });
        expect(await people(text)).toEqual(names.map((one) => [one, null]));
      },
    );
    await fc.assert(property, { seed: 4 });
  });

  it('never takes somebody else’s address for the candidate’s', async () => {
    expect(await read('Name,Manager e-mail,Sprache\nAda,boss@example.com,Deutsch')).toMatchObject({
      rows: [{ email: null, language: 'de' }],
      ignoredColumns: ['Manager e-mail'],
    });
  });

  it('reads full-width letters, and says when it does not know a language', async () => {
    expect((await read('Ｎａｍｅ,Email,Language\nAda,ａ＠example.com,ｄｅ\nBen,,French')).rows).toMatchObject(
      [
        { email: 'a@example.com', language: 'de', unknownLanguage: undefined },
        { language: null, unknownLanguage: 'French', status: 'new' },
      ],
    );
  });

  it('names what is wrong with each row', async () => {
    const { rows } = await read(
      'Name,Email\n\n,a@example.com\n42,\nAda,ada@\nJÃ¼rgen,\nMeier, Anna,m@example.com\nTotal: 5',
    );
    expect(rows.map(({ row, problem }) => [row, problem])).toEqual([
      [3, 'name_missing'],
      [4, 'name_invalid'],
      [5, 'email_invalid'],
      [6, 'name_garbled'],
      [7, 'extra_cells'],
      [8, 'name_invalid'],
    ]);
  });

  it.each([
    ['not_utf8', Buffer.from(CLEAN, 'latin1')],
    ['not_utf8', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['no_header', 'Ada Brandt,ada@example.com'],
    ['no_header', 'Vorname;Fam.\nAda;Brandt'],
    ['ambiguous_columns', 'Name,E-mail,Private email\nAda,a@example.com,b@example.com'],
    ['broken_quotes', 'Name,Email\n"Ada,a@example.com\nBen,b@example.com'],
    ['import_empty', 'Name\n\n'],
    ['import_too_long', `Name\n${'Ada\n'.repeat(5001)}`],
    ['import_too_large', Buffer.alloc(MAX_IMPORT_BYTES + 1, 'a')],
  ])('is refused as %s', async (expected, content) => {
    expect(await reason(content)).toBe(expected);
  });
});

describe('a workbook', () => {
  it('is read from its first sheet with a list, below a title', async () => {
    const bytes = await writeXlsxFile([
      { sheet: 'Cover', data: [['Assessment day']] },
      { sheet: 'Monday', data: [['May'], [], ...TABLE.map((row) => [null, ...row])] },
      { sheet: 'Tuesday', data: TABLE },
    ]).toBuffer();
    expect(await people(bytes, 'List.XLSX')).toEqual(PEOPLE);
    expect(await read(bytes, 'list.xlsx')).toMatchObject({
      rows: [{ row: 4 }, { row: 5 }],
      ignoredSheets: ['Tuesday'],
    });
  });

  it('is refused if it unpacks to far more, whether or not it says so', async () => {
    const large = await workbookWith((xml) => xml + ' '.repeat(40 * 1024 * 1024));
    expect(await reason(large, 'list.xlsx')).toBe('workbook_too_large');
    // A directory entry has its unpacked size 22 bytes before its name.
    large.writeUInt32LE(1000, large.lastIndexOf(SHEET) - 22);
    expect(await reason(large, 'list.xlsx')).toBe('workbook_unreadable');
  });

  it('is refused if one far cell makes it huge, and the next is read as usual', async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    expect(await reason(await workbookWith((xml) => xml.replace('</sheetData>', far)), 'a.xlsx')).toBe(
      'workbook_too_large',
    );
    expect(await people(await workbookWith((xml) => xml), 'b.xlsx')).toEqual(PEOPLE);
  });

  it('has a far cell noticed before it is read, unless that cell is only formatted', async () => {
    const withCell = (cell: string) =>
      workbookWith((xml) => xml.replace('</sheetData>', `<row r="9000">${cell}</row></sheetData>`));
    await expect(checkWorkbook(await withCell('<c t="n" r="XFD9000"><v>1</v></c>'))).rejects.toMatchObject({
      failure: { reason: 'workbook_too_large' },
    });
    expect(await people(await withCell('<c r="XFD9000" s="0"/>'), 'a.xlsx')).toEqual(PEOPLE);
  });

  it('is refused if it is none', async () => {
    expect(await reason('not a workbook', 'old.xls')).toBe('workbook_unreadable');
  });
});
