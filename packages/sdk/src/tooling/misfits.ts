import { isDeepStrictEqual } from 'node:util';
import type { Schema } from './read-api.ts';

/** In an input, the sender is the old caller; in an output, the new server. */
type Side = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
// Whether one of these includes another is hard to decide, so any difference counts.
const EXACT = ['pattern', 'format', 'allOf', 'prefixItems', 'propertyNames', 'not'] as const;

function asSchema(value: unknown): Schema {
  return value instanceof Object ? (value as Schema) : {};
}

function alternatives(schema: Schema): Schema[] {
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.map(asSchema).flatMap(alternatives) ?? [schema];
}

function valuesOf(schema: Schema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

function brokenRules(sent: Schema, expected: Schema): string[] {
  const allowed = valuesOf(expected);
  const hasOtherValues = allowed && !valuesOf(sent)?.every((value) => allowed.includes(value));
  const step = sent.multipleOf ?? (sent.type === 'integer' ? 1 : Number.NaN);
  return [
    ...(hasOtherValues ? ['values'] : []),
    ...(expected.multipleOf && step % expected.multipleOf !== 0 ? ['multipleOf'] : []),
    ...LOWER_BOUNDS.filter((rule) => Number(sent[rule] ?? -Infinity) < Number(expected[rule] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((rule) => Number(sent[rule] ?? Infinity) > Number(expected[rule] ?? Infinity)),
    ...EXACT.filter((rule) => rule in expected && !isDeepStrictEqual(sent[rule], expected[rule])),
  ];
}

function fieldMisfits(sent: Schema, expected: Schema, side: Side, path: string): string[] {
  const missing = (expected.required ?? []).filter((name) => !sent.required?.includes(name));
  // An input field that is dropped would be ignored in silence; an extra output field harms nobody.
  const promised = Object.keys((side === 'input' ? sent : expected).properties ?? {});
  return [
    ...missing.map(
      (name) => `${path}.${name} ${side === 'input' ? 'is required now' : 'may be missing now'}`,
    ),
    ...promised.flatMap((name) => {
      const [from, to] = [sent.properties?.[name], expected.properties?.[name]];
      if (from && to) return misfits(asSchema(from), asSchema(to), side, `${path}.${name}`);
      return missing.includes(name) ? [] : [`${path}.${name} is gone`];
    }),
  ];
}

function singleMisfits(sent: Schema, expected: Schema, side: Side, path: string): string[] {
  const fitsType =
    !expected.type || sent.type === expected.type || (sent.type === 'integer' && expected.type === 'number');
  if (!fitsType) return [`${path} changed its type`];
  return [
    ...brokenRules(sent, expected).map((rule) => `${path} changed its ${rule}`),
    ...fieldMisfits(sent, expected, side, path),
    ...(['items', 'additionalProperties'] as const)
      .filter((part) => expected[part] instanceof Object)
      .flatMap((part) => misfits(asSchema(sent[part]), asSchema(expected[part]), side, `${path}[]`)),
  ];
}

/** The ways in which a value that fits `sent` may fail to fit `expected`. */
export function misfits(sent: Schema, expected: Schema, side: Side, path: string = side): string[] {
  return alternatives(sent).flatMap((one) => {
    const attempts = alternatives(expected).map((other) => singleMisfits(one, other, side, path));
    return attempts.reduce((closest, attempt) => (attempt.length < closest.length ? attempt : closest));
  });
}
