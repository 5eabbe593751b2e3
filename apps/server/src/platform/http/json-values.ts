import { commonFailures } from '@postern/contract/errors';
import { Refusal } from '../refusal.ts';

/** The largest input, a full assessment plan, has about 800, so a whole batch of them fits. */
export const MAX_JSON_VALUES = 20_000;

/** About how many values a JSON text holds, found without building them. */
export function countJsonValues(json: string): number {
  let values = 1;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (character === '\\') index++;
    else if (!inString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values;
}

/** A limit on bytes is not enough: parsed, a few bodies of nothing but brackets fill the heap. */
export function tooManyJsonValues(json: string): Refusal | null {
  if (json.length <= MAX_JSON_VALUES || countJsonValues(json) <= MAX_JSON_VALUES) return null;
  const message = `The request holds more than ${MAX_JSON_VALUES} values.`;
  return new Refusal({ ...commonFailures.too_large, message });
}
