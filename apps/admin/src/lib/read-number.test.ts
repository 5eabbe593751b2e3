import { expect, it } from 'vitest';
import { readNumber } from './read-number.ts';

it.each(['30.5', '1,5', '-30', '1e2', '0x10', '1 000', '30 days', '9007199254740993'])(
  'leaves %s as text where a whole number is asked for',
  (typed) => expect(readNumber(typed)).toBe(typed),
);

it('reads digits, and decimals of either spelling only where they are allowed and unambiguous', () => {
  expect([' 30 ', '007', ' '].map((typed) => readNumber(typed))).toEqual([30, 7, '']);
  const typed = ['1.5', '1,25', '2,', '1,500', '-1'];
  expect(typed.map((text) => readNumber(text, true))).toEqual([1.5, 1.25, 2, '1,500', '-1']);
});
