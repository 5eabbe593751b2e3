import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { fromHeaders, hashToken } from '@postern/guards';
import { pool, router, SCHEMA } from '../dist/teams.js';

await pool.query(`${SCHEMA};
  INSERT INTO sessions VALUES ('${hashToken('ada')}', 'ada', 'infinity'), ('${hashToken('bob')}', 'bob', 'infinity');
  INSERT INTO members VALUES ('ada', 'red', 'accountant'), ('ada', 'blue', 'guest'), ('bob', 'red', 'viewer'), ('bob', 'blue', 'accountant');
  INSERT INTO invoices VALUES ('r1', 'red'), ('b1', 'blue')`);
after(() => pool.end());

const as = (token) => router.createCaller({ request: fromHeaders([['cookie', `sid=${token}`]]) });
const refund = (token, invoiceId) =>
  as(token)
    .refund({ invoiceId })
    .catch((error) => error.reason);

test('calls of one turn share two statements, and each gets its own answer', async (t) => {
  const query = t.mock.method(pool, 'query');
  const calls = [
    refund('eve', 'r1'),
    refund('ada', 'b1'),
    refund('ada', 'r1'),
    refund('bob', 'r1'),
    refund('bob', 'b1'),
  ];
  assert.deepEqual(await Promise.all(calls), [
    'unauthenticated',
    'forbidden',
    'refunded r1',
    'forbidden',
    'refunded b1',
  ]);
  assert.deepEqual(
    query.mock.calls.flatMap(({ arguments: [{ name }] }) => name ?? []),
    ['session', 'role'],
  );
});

test('a list holds what the roles allow', async () => {
  assert.deepEqual([await as('ada').invoices(), await as('bob').invoices()], [['r1'], ['b1', 'r1']]);
});

test('the tighter of two limits refuses, and a revoked role holds on the next call', async () => {
  const outcomes = await Promise.all(Array.from({ length: 12 }, () => refund('bob', 'b1')));
  assert.equal(outcomes.filter((outcome) => outcome === 'rate_limited').length, 3);
  await pool.query("DELETE FROM members WHERE user_id = 'ada'");
  assert.equal(await refund('ada', 'r1'), 'forbidden');
});
