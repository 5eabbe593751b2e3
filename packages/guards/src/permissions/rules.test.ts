import { expect, test } from 'vitest';
import { z } from 'zod';
import { allowIf, assertGuarded, defineRoles, describeGuards, withAction, withRule } from '../index.ts';
import { ADA_HEADERS, asAda, contextOf, t } from '../testing/harness.ts';

const roles = defineRoles({
  viewer: ['post:read'],
  editor: ['post:read', 'post:edit'],
  accountant: ['post:read', 'billing:refund'],
});
const signedIn = t.procedure.use(asAda);
const posts: Record<string, { authorId: string }> = {
  mine: { authorId: 'ada' },
  theirs: { authorId: 'bob' },
};

const router = t.router({
  refund: signedIn
    .input(z.any())
    .use(
      withAction({
        roles,
        action: 'billing:refund',
        target: () => 'team',
        lookup: (_, ctx) => Reflect.get(ctx, 'held'),
      }),
    )
    .mutation(() => 'refunded'),
  edit: signedIn
    .input(z.string())
    .use(
      withRule({
        name: 'author',
        target: (id) => id,
        lookup: (id) => posts[id],
        allow: async (post, ctx) => post.authorId === ctx.user.id,
      }),
    )
    .mutation(({ ctx }) => ctx.grant),
  answer: signedIn
    .input(z.any())
    .use(allowIf('says so', (_ctx, input) => input))
    .query(() => 'passed'),
});
const callerWith = (held?: object) => router.createCaller({ ...contextOf(ADA_HEADERS), held } as never);
const reasonOf = (call: Promise<unknown>) => call.catch((error) => error.reason);

test.each([
  ['accountant', 'refunded'],
  [['viewer', 'accountant'], 'refunded'],
  ['editor', 'forbidden'],
  [[], 'forbidden'],
  ['constructor', 'forbidden'],
  [undefined, 'forbidden'],
])('with the role %j, a refund is %s', async (role, outcome) => {
  expect(await reasonOf(callerWith({ role }).refund(0))).toBe(outcome);
});

test('roles answer for lists and clients, and an action that nobody may take is refused at once', () => {
  expect(roles.thatCan('post:read')).toEqual(['viewer', 'editor', 'accountant']);
  expect(roles.actionsOf(['editor', 'accountant'])).toEqual(['post:read', 'post:edit', 'billing:refund']);
  const misspelt = { roles, action: 'post:raed' as never, target: () => 'team', lookup: () => null };
  expect(() => withAction(misspelt)).toThrow('"post:raed"');
});

test("a rule hands on what it found, and another's post looks like a missing one", async () => {
  expect(await callerWith().edit('mine')).toEqual({ authorId: 'ada' });
  expect([await reasonOf(callerWith().edit('theirs')), await reasonOf(callerWith().edit('none'))]).toEqual([
    'forbidden',
    'forbidden',
  ]);
});

test('only true satisfies a predicate', async () => {
  const outcomes = await Promise.all(
    [true, false, 'false', {}, undefined].map((each) => reasonOf(callerWith().answer(each))),
  );
  expect(outcomes).toEqual(['passed', ...Array(4).fill('forbidden')]);
});

test('each counts as a permission, and is described by its action or name', () => {
  assertGuarded(router, { requirePermission: true });
  expect(
    [router.refund, router.edit, router.answer].map((procedure) => describeGuards(procedure)[1]),
  ).toEqual([
    { kind: 'permission', action: 'billing:refund' },
    { kind: 'permission', name: 'author' },
    { kind: 'permission', name: 'says so' },
  ]);
});
