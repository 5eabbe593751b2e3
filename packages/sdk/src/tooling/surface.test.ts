import { describe, expect, it } from 'vitest';
import { type ZodType, z } from 'zod';
import { breakingChanges, readSnapshot, readSurface } from './surface.ts';

it('breaks no caller of the committed surface', async () => {
  const snapshot = readSnapshot();
  expect(snapshot.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'POST /admin/trpc/links.issue',
      'export @postern/guards authed',
      'export @postern/guards Limiter',
      'export @postern/sdk createPostern',
    ]),
  );
  expect(breakingChanges(snapshot, await readSurface())).toEqual([]);
});

describe('what counts as breaking', () => {
  const entry = (io: 'input' | 'output', field?: ZodType) => ({
    name: 'call',
    [io]: z.toJSONSchema(z.object(field ? { field } : {}), { io }),
  });
  const text = z.string();

  it.each<[string, 'input' | 'output', ZodType | undefined, ZodType | undefined, string | undefined]>([
    ['a new optional input', 'input', undefined, text.optional(), undefined],
    ['a new required input', 'input', undefined, text, 'input.field is required now'],
    ['a dropped input', 'input', text.optional(), undefined, 'input.field is gone'],
    ['a longer input', 'input', text.max(5), text.max(9), undefined],
    ['a shorter input', 'input', text.max(9), text.max(5), 'input.field changed its maxLength'],
    ['a new pattern', 'input', text, text.regex(/a/), 'input.field changed its pattern'],
    ['one more choice', 'input', z.enum(['a']), z.enum(['a', 'b']), undefined],
    ['one choice fewer', 'input', z.enum(['a', 'b']), z.enum(['a']), 'input.field changed its values'],
    ['null allowed', 'input', text, text.nullable(), undefined],
    ['null refused', 'input', text.nullable(), text, 'input.field changed its type'],
    ['fractions refused', 'input', z.number(), z.int(), 'input.field changed its type'],
    ['halves allowed', 'input', z.int(), z.number().multipleOf(0.5), undefined],
    ['only halves', 'input', z.number(), z.number().multipleOf(0.5), 'input.field changed its multipleOf'],
    ['a new output', 'output', undefined, text, undefined],
    ['a dropped output', 'output', text, undefined, 'output.field may be missing now'],
    ['a nullable output', 'output', text, text.nullable(), 'output.field changed its type'],
    ['a new state', 'output', z.enum(['a']), z.enum(['a', 'b']), 'output.field changed its values'],
    [
      'a change in a list',
      'output',
      z.array(z.object({ id: text })),
      z.array(z.object({ id: z.int() })),
      'output.field[].id changed its type',
    ],
  ])('%s', (_name, io, before, after, change) => {
    expect(breakingChanges([entry(io, before)], [entry(io, after)])).toEqual(
      change ? [`call: ${change}`] : [],
    );
  });

  it('a removal, but not an addition', () => {
    expect(breakingChanges([{ name: 'old' }], [{ name: 'new' }])).toEqual(['old is gone']);
  });
});
