import { expect, it } from 'vitest';
import { changesOf, mergeFields } from './merge-fields.ts';

it('finds only the fields that changed, comparing lists by content', () => {
  expect(changesOf({ a: 'x', b: [1], c: true }, { a: 'x', b: [1], c: false })).toEqual({ c: false });
});

it('takes each side’s own changes, and reports a clash only where both differ', () => {
  const { merged, changed } = mergeFields(
    { kept: 0, mine: 0, theirs: 0, alike: 0, both: 0 },
    { kept: 0, mine: 1, theirs: 0, alike: 3, both: 1 },
    { kept: 0, mine: 0, theirs: 2, alike: 3, both: 2 },
  );
  expect(merged).toEqual({ kept: 0, mine: 1, theirs: 2, alike: 3, both: 1 });
  expect(changed).toEqual([
    { name: 'theirs', mine: 0, theirs: 2, clashes: false },
    { name: 'both', mine: 1, theirs: 2, clashes: true },
  ]);
});
