import { utils, write } from '@e965/xlsx';
import { MAX_IMPORT_BYTES } from '@postern/contract/import';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import type { Choices } from './find-layout.ts';
import { readList } from './read-list.ts';

const CLEAN = 'Name,E-mail\nJürgen Weiß,weiss@example.com\nŁukasz Şahin,sahin@example.com\n';
const TABLE = Papa.parse<string[]>(CLEAN.trim()).data;
const PEOPLE = TABLE.slice(1);
const SHEET = 'xl/worksheets/sheet1.xml';

const read = (content: string | Uint8Array, fileName = 'list.csv', choices?: Choices) =>
  readList(fileName, Buffer.from(content), choices);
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

  it.each([
    [
      'windows-1252',
      Buffer.from('Name\nJ\xfcrgen \x8aimi\x9e O\x92Wei\xdf', 'latin1'),
      'Jürgen Šimiž O’Weiß',
    ],
    ['windows-1250', Buffer.from('Name\n\xa3ukasz', 'latin1'), 'Łukasz'],
    ['UTF-16', Buffer.from('\ufeffName\r\n山田太郎', 'utf16le'), '山田太郎'],
  ])('is read as %s if the user says so', async (encoding, bytes, name) => {
    expect(await people(bytes, 'list.csv', { encoding })).toEqual([[name, null]]);
  });

  it('is refused in an encoding that does not exist or does not fit, even at its last byte', async () => {
    expect(await reason(CLEAN, 'list.csv', { encoding: 'ansi' })).toBe('unknown_encoding');
    expect(await reason(Buffer.from('Name\nRen\xe9', 'latin1'), 'list.csv', { encoding: 'utf-8' })).toBe(
      'wrong_encoding',
    );
  });

  it('is read by the columns that the user picks, with or without a header', async () => {
    const form = 'ID,Email,Name,Ihr Name,Ihre Adresse\n1,anonymous,,Ada Brandt,ada@example.com';
    expect(await read(form, 'list.csv', { columns: { name: 3, email: 4 } })).toMatchObject({
      rows: [{ name: 'Ada Brandt', email: 'ada@example.com' }],
      ignoredColumns: ['ID', 'Email', 'Name'],
    });
    const bare = 'Brandt, Ada;ada@example.com\nWu, Al;';
    const { details } = await read(bare).catch((error) => error);
    expect(details.layout).toMatchObject({
      headerRow: 0,
      topRows: [{ cells: ['Brandt, Ada', 'ada@example.com'] }, {}],
    });
    const columns = { name: 0, email: 1 };
    expect(await people(bare, 'list.csv', { columns })).toEqual([
      ['Brandt, Ada', 'ada@example.com'],
      ['Wu, Al', null],
    ]);
    expect(await people(`Wer;Wohin\n${bare}`, 'list.csv', { columns, headerRow: 1 })).toHaveLength(2);
  });

  it('names what is wrong with each row', async () => {
    const { rows } = await read(
      'Name,Email\n\n,a@example.com\n42,\nAda,ada@\nJÃ¼rgen,\nMeier, Anna,m@example.com\nTotal: 5\nTotal\nSumme 7,\nSum,sum@example.com',
    );
    expect(rows.map(({ row, problem }) => [row, problem])).toEqual([
      [3, 'name_missing'],
      [4, 'name_invalid'],
      [5, 'email_invalid'],
      [6, 'name_garbled'],
      [7, 'extra_cells'],
      [8, 'name_invalid'],
      [9, 'name_invalid'],
      [10, 'name_invalid'],
      [11, undefined],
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
    ['import_empty', '\n'],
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
    expect(await read(bytes, 'list.xlsx', { sheet: 'Tuesday' })).toMatchObject({
      rows: [{ row: 2 }, { row: 3 }],
      layout: { sheets: ['Cover', 'Monday', 'Tuesday'], sheet: 'Tuesday' },
    });
    expect(await reason(bytes, 'list.xlsx', { sheet: 'Friday' })).toBe('no_such_sheet');
  });

  it('is refused if it unpacks to far more, whether or not it says so', async () => {
    const large = await workbookWith((xml) => xml + ' '.repeat(40 * 1024 * 1024));
    expect(await reason(large, 'list.xlsx')).toBe('workbook_too_large');
    // A directory entry has its unpacked size 22 bytes before its name.
    large.writeUInt32LE(1000, large.lastIndexOf(SHEET) - 22);
    expect(await reason(large, 'list.xlsx')).toBe('workbook_unreadable');
  });

  it('is read as it is shown: without hidden rows, columns and sheets, and with merged cells', async () => {
    const list = utils.aoa_to_sheet([
      ['Name', 'Old mail', 'Mail', 'Sprache'],
      ['Ada', '', 'old@example.com', 'de'],
      ['Withdrawn'],
      ['Ben'],
    ]);
    list['!rows'] = [{}, {}, { hidden: true }];
    list['!cols'] = [{ wch: 9 }, { wch: 9 }, { wch: 9, hidden: true }];
    list['!merges'] = [utils.decode_range('D2:D4')];
    const book = utils.book_new(utils.aoa_to_sheet(TABLE), 'Last year');
    utils.book_append_sheet(book, list, 'List');
    book.Workbook = { Sheets: [{ Hidden: 1 }, {}] };
    expect(await read(write(book, { type: 'buffer' }), 'a.xlsx')).toMatchObject({
      rows: [
        { name: 'Ada', email: null, language: 'de' },
        { name: 'Ben', language: 'de' },
      ],
      hiddenRows: [3],
      ignoredColumns: ['Old mail', 'Mail'],
      layout: { sheets: ['List'] },
    });
    expect(await reason(write(book, { type: 'buffer', bookType: 'ods' }), 'a.ods')).toBe(
      'workbook_unreadable',
    );
  });

  it.each([
    ['B', '<f>VLOOKUP(1,X:Y,2)</f><v>#N/A</v>', ' t="e"', 'email_invalid'],
    ['B', '<f>X1</f><v></v>', '', 'email_invalid'],
    ['A', '<v>#REF!</v>', ' t="e"', 'name_invalid'],
  ])('has a row error for a formula without a result: %s %s', async (column, content, type, problem) => {
    const cell = new RegExp(`<c r="${column}3".*?</c>`);
    const bytes = await workbookWith((xml) => xml.replace(cell, `<c r="${column}3"${type}>${content}</c>`));
    expect(await people(bytes, 'a.xlsx')).toEqual([PEOPLE[0], problem]);
  });

  it('minds nothing outside its own columns: a chart sheet, an error, a bad date, a far cell', async () => {
    const beside = '<row r="9"><c r="F9" t="e"><v>#DIV/0!</v></c><c r="G9" t="d"><v>never</v></c></row>';
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const parts = unzipSync(
      await workbookWith((xml) => xml.replace('</sheetData>', `${beside}${far}</sheetData>`)),
    );
    const insert = (path: string, before: string, xml: string) => {
      parts[path] = strToU8(strFromU8(parts[path]!).replace(before, xml + before));
    };
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet';
    parts['xl/chartsheets/sheet1.xml'] = strToU8('<chartsheet><sheetViews/></chartsheet>');
    insert('xl/workbook.xml', '<sheet ', '<sheet name="Chart" sheetId="9" r:id="chart"/>');
    insert(
      'xl/_rels/workbook.xml.rels',
      '</Relationships>',
      `<Relationship Id="chart" Type="${type}" Target="chartsheets/sheet1.xml"/>`,
    );
    expect(await people(zipSync(parts), 'a.xlsx')).toEqual(PEOPLE);
    expect(await read(zipSync(parts), 'a.xlsx')).toMatchObject({ ignoredRows: [9] });
  });

  it('is refused if it is none', async () => {
    expect(await reason('not a workbook', 'old.xls')).toBe('workbook_unreadable');
  });
});
