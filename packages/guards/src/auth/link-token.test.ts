import { expect, test, vi } from 'vitest';
import { createLimiter, createToken, errorEnvelope, hashToken, linkToken, rateLimited } from '../index.ts';
import { contextOf, t } from '../testing/harness.ts';

const links = new Map([
  [hashToken('endless'), { expiresAt: null, owner: 'Ada' }],
  [hashToken('live'), { expiresAt: new Date(Date.now() + 3_600_000), owner: 'Ada' }],
  [hashToken('over'), { expiresAt: new Date(), owner: 'Ada' }],
  [hashToken('garbled'), { expiresAt: new Date(Number.NaN), owner: 'Ada' }],
]);
const guard = linkToken({
  find: (hash) => links.get(hash),
  expiredDetails: (link) => ({ ask: link.owner }),
  provide: (link) => ({ sender: link.owner }),
});

test.each(['Bearer endless', 'bearer live'])('%j is admitted', async (authorization) => {
  expect(await guard.check(contextOf({ authorization }))).toMatchObject({
    link: { owner: 'Ada' },
    sender: 'Ada',
  });
});

test.each([
  [undefined, 401, undefined],
  ['Basic live', 401, undefined],
  [`Bearer ${hashToken('live')}`, 404, undefined],
  ['Bearer over', 410, { ask: 'Ada' }],
  ['Bearer garbled', 410, { ask: 'Ada' }],
])('%j is %d', async (authorization, status, details) => {
  const envelope = errorEnvelope(await guard.check(contextOf({ authorization })).catch((error) => error));
  expect([envelope.status, envelope.body.error.data.details]).toEqual([status, details]);
});

test('61 made-up tokens over two procedures cost 60 look-ups', async () => {
  const find = vi.fn(() => null);
  const policy = { name: 'links', limit: 60, windowMs: 60_000 };
  const base = t.procedure
    .use(rateLimited({ limiter: createLimiter(), policy, key: () => 'one client' }))
    .use(linkToken({ find, token: createToken }));
  const caller = t.router({ a: base.query(() => 1), b: base.query(() => 2) }).createCaller(contextOf());
  const reasons = [];
  for (let count = 0; count < 61; count++) {
    reasons.push(await (count % 2 ? caller.a() : caller.b()).catch((error) => error.reason));
  }
  expect(reasons).toEqual([...Array(60).fill('link_unknown'), 'rate_limited']);
  expect(find).toHaveBeenCalledTimes(60);
});
