import { example } from '@postern/server/testing/walk';
import fc from 'fast-check';
import type { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;
type Fields = Record<string, unknown>;

const WRONG_TYPES: unknown[] = [undefined, null, true, 7, 'text', [], [null], {}, { toString: 1, not: '' }];
const NUMBERS: number[] = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, Number.MAX_SAFE_INTEGER, 1e308];
const TEXTS: string[] = [
  ...[
    '',
    ' ',
    'a\0b',
    '\ud800',
    'a\r\nb',
    '\u202e\u200b',
    '%_\\',
    `'"; --`,
    '(*[',
    '../..',
    '=1+1',
    '-1',
    '1e99',
  ],
  ...['__proto__', 'constructor', '00000000-0000-0000-0000-000000000000'],
];
const DAYS: string[] = ['0000-01-01', '0001-01-01', '1969-12-31', '2027-02-30', '9999-12-31'];
const MOMENTS: string[] = DAYS.flatMap((day) => [
  day,
  `${day}T00:00:00+23:59`,
  `${day}T23:59:59.999999-23:59`,
]);
// These grow when they are encoded, normalised or put in lower case.
const LETTERS: string[] = ['x', 'İ', '\ufdfa', '😀', 'a '];
const MAX_REPEATS = 100_000;

function texts({ maxLength = 1000 }: Schema, seed: number): string[] {
  const length = Math.min(maxLength, MAX_REPEATS);
  const longest = LETTERS.map((letter) => letter.repeat(length / letter.length));
  const random = fc.sample(fc.oneof(fc.string({ unit: 'binary' }), fc.base64String()), { seed, numRuns: 4 });
  return [...TEXTS, ...longest, 'x'.repeat(length + 1), ...random];
}

function lists(schema: Schema, valid: unknown, values: Fields, seed: number): unknown[] {
  const items = schema.items as Schema;
  const [first = example(items, values), ...rest] = Array.isArray(valid) ? valid : [];
  const most = Math.min(schema.maxItems ?? 1000, MAX_REPEATS);
  return [
    ...[2, most, most + 1].map((length) => Array(length).fill(first)),
    ...variantsOf(items, first, values, seed).map((variant) => [variant, ...rest]),
  ];
}

function objects(schema: Schema, valid: unknown, values: Fields, seed: number): unknown[] {
  const fields = { ...(example(schema, values) as Fields), ...(valid as Fields) };
  return Object.entries(schema.properties ?? {}).flatMap(([key, field], index) =>
    variantsOf(field as Schema, fields[key], values, seed + index).map((variant) => ({
      ...fields,
      [key]: variant,
    })),
  );
}

function ofRightType(schema: Schema, valid: unknown, values: Fields, seed: number): unknown[] {
  const options = schema.anyOf ?? schema.oneOf;
  // `valid` was made from the first option.
  if (options)
    return options.flatMap((option, index) => ofRightType(option, index ? undefined : valid, values, seed));
  if (schema.enum) return [...schema.enum, 'constructor'];
  if ('const' in schema) return [];

  switch ([schema.type].flat()[0]) {
    case 'object':
      return objects(schema, valid, values, seed);
    case 'array':
      return lists(schema, valid, values, seed);
    case 'integer':
    case 'number':
      return [...NUMBERS, schema.minimum, schema.maximum, (schema.maximum ?? 0) + 1];
    case 'boolean':
      return [false];
    case 'null':
      return [];
    default:
      return schema.format?.startsWith('date') ? MOMENTS : texts(schema, seed);
  }
}

/** Inputs that differ from a valid one in one place, so that each gets as far into the server as it can. */
export function variantsOf(schema: Schema, valid: unknown, values: Fields, seed: number): unknown[] {
  const random = fc.sample(fc.jsonValue({ maxDepth: 3 }), { seed, numRuns: 1 });
  return [...WRONG_TYPES, ...random, ...ofRightType(schema, valid, values, seed)];
}
