import { MAX_JSON_BYTES, MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { PDF_BYTES } from '@postern/server/testing/seed';

export interface BadBody {
  what: string;
  body: string | Buffer;
  headers?: Record<string, string>;
  /** It is odd, but a procedure may take it. */
  allowed?: boolean;
}

const ROOM = MAX_JSON_BYTES - 100_000;
const TOO_LARGE = Buffer.alloc(MAX_JSON_BYTES + 1, ' ');
const TINY_VALUES = `[${'{},'.repeat(ROOM / 3)}{}]`;
const DEEP = '['.repeat(ROOM / 2) + ']'.repeat(ROOM / 2);

export const MALFORMED: BadBody[] = [
  { what: 'half a JSON text', body: '{"a":' },
  { what: 'bytes that are not UTF-8', body: Buffer.from([0x7b, 0xff, 0xfe, 0x00]) },
  { what: 'a form', body: 'a=1', headers: { 'content-type': 'application/x-www-form-urlencoded' } },
  { what: 'a broken multipart body', body: '--', headers: { 'content-type': 'multipart/form-data' } },
];

/** A procedure that needs no input may accept these. */
export const BAD_BATCHES: BadBody[] = ['null', '7', '[]', '[[]]', '{"1":{}}', '{"__proto__":{"0":{}}}'].map(
  (body) => ({ what: `the batch ${body}`, body, allowed: true }),
);

/** Bodies that take far more memory than bytes: in an unknown field, and in place of each list. */
export function heavyBodies(input: object = {}): BadBody[] {
  const put = (key: string, json: string): string =>
    JSON.stringify({ ...input, [key]: '<here>' }).replace('"<here>"', json);
  const listKeys = Object.entries(input).flatMap(([key, value]) => (Array.isArray(value) ? [key] : []));
  return [
    { what: 'one byte too many', body: TOO_LARGE },
    { what: 'deep nesting', body: put('unknown', DEEP), allowed: true },
    { what: 'a million values', body: put('unknown', TINY_VALUES), allowed: true },
    ...listKeys.map((key) => ({ what: `a million ${key}`, body: put(key, TINY_VALUES) })),
  ];
}

export const BAD_UPLOADS: (BadBody & { fileName: string })[] = [
  { what: 'no bytes', fileName: 'a.pdf', body: '' },
  { what: 'one byte too many', fileName: 'a.pdf', body: Buffer.concat([PDF_BYTES], MAX_UPLOAD_BYTES + 1) },
  { what: 'text named as a PDF', fileName: 'a.pdf', body: 'text' },
  ...['', '%', '%ED%A0%80'].map((fileName) => ({
    what: `the name "${fileName}"`,
    fileName,
    body: PDF_BYTES,
  })),
  ...['%00', '..%2F..%2Fa', '.', '%F0%9F%98%80'.repeat(500), 'a%0D%0Ab.txt'].map((fileName) => ({
    what: `the name "${fileName.slice(0, 20)}"`,
    fileName,
    body: PDF_BYTES,
    allowed: true,
  })),
];

export const BAD_HEADERS: Record<string, string>[] = [
  ...['bytes=9999999-', 'bytes=5-1', 'bytes=-0', 'bytes=', 'rows=1-2'].map((range) => ({ range })),
  ...['Bearer', 'Bearer a.b.c', `Bearer ${btoa('{"alg":"EdDSA","kid":"\\u0000"}')}.e30.AA`].map(
    (authorization) => ({ authorization, cookie: '' }),
  ),
  { cookie: '%=%; ="; \u00ff' },
  { 'x-forwarded-for': 'unknown, [::, \u00ff' },
  { origin: 'null' },
  { 'trpc-accept': 'application/jsonl' },
  { 'user-agent': '\u00ff'.repeat(2000) },
];
