import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { LEVELS, type Level, withPermission } from '../index.ts';
import { ADA_HEADERS, asAda, contextOf, t } from '../testing/harness.ts';

function setUp(needed: Level, held: Level | null) {
  const lookup = vi.fn((_target: { id?: string }) => held && { level: held, tenant: 'acme' });
  const guard = withPermission({
    level: needed,
    target: (input: { id?: string }) => ({ id: input.id }),
    lookup,
    provide: (grant) => ({ database: `db of ${grant.tenant}` }),
  });
  const input = z.object({ id: z.string().optional() });
  const router = t.router({
    edit: t.procedure
      .use(asAda)
      .input(input)
      .use(guard)
      .mutation(({ ctx }) => [ctx.grant.level, ctx.database]),
    beforeInput: t.procedure
      .use(asAda)
      .use(guard as never)
      .input(input)
      .query(() => 'leaked'),
    beforeAuthed: t.procedure
      .input(input)
      .use(guard as never)
      .query(() => 'leaked'),
  });
  const ctx = contextOf(ADA_HEADERS);
  return { caller: router.createCaller(ctx), lookup, ctx };
}

test.each([
  ['read', ['read']],
  ['write', ['read', 'write']],
  ['admin', ['read', 'write', 'admin']],
  [null, []],
  ['owner' as Level, []],
] as const)('holding %s opens %j', async (held, opened) => {
  const results = await Promise.allSettled(
    LEVELS.map((needed) => setUp(needed, held).caller.edit({ id: 'p' })),
  );
  expect(LEVELS.filter((_, index) => results[index]?.status === 'fulfilled')).toEqual(opened);
});

test('the handler gets the grant and what was provided', async () => {
  expect(await setUp('read', 'write').caller.edit({ id: 'p' })).toEqual(['write', 'db of acme']);
});

test('too low a level and no grant get the same answer, and the hook hears of it', async () => {
  const [low, none] = [setUp('write', 'read'), setUp('write', null)];
  const refusal = await low.caller.edit({ id: 'p' }).catch((error) => error);
  expect(refusal).toMatchObject({ code: 'FORBIDDEN', reason: 'forbidden', httpStatus: 403 });
  await expect(none.caller.edit({ id: 'p' })).rejects.toEqual(refusal);
  expect(low.ctx.events).toEqual([
    { type: 'refused', guard: 'permission', reason: 'forbidden', path: 'edit' },
  ]);
});

test('out of order, or with an incomplete target, it refuses and looks nothing up', async () => {
  const { caller, lookup } = setUp('read', 'admin');
  await expect(caller.beforeInput({ id: 'p' })).rejects.toMatchObject({ reason: 'guard_misplaced' });
  await expect(caller.beforeAuthed({ id: 'p' })).rejects.toMatchObject({ reason: 'unauthenticated' });
  await expect(caller.edit({})).rejects.toMatchObject({ reason: 'forbidden' });
  expect(lookup).not.toHaveBeenCalled();
});
