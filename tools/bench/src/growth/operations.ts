import { randomUUID } from 'node:crypto';
import { type Call, query } from '../http.ts';
import { PREFIX, SESSION_COOKIE } from '../stacks/procedure.ts';
import { idAt, personAt } from './people.ts';
import { ENTRIES_PER_PERSON, type Firm } from './seed.ts';

/** The call of a turn, about the person at `index`, and a text that the right answer holds. */
export type Operation = (firm: Firm, index: number, turn: number) => [call: Call, expected: string];

function staff({ sessionToken }: Firm): Call['headers'] {
  return { cookie: `${SESSION_COOKIE}=${sessionToken}` };
}

const portalReport: Operation = (_firm, index, turn) => {
  const authorization = `Bearer ${String(index).padStart(64, '0')}`;
  // Readers come from many addresses. One alone would meet the portal's limit.
  const headers = { authorization, 'x-forwarded-for': `198.18.${(turn >> 8) & 255}.${turn & 255}` };
  return [{ method: 'GET', path: '/portal/trpc/candidate.report', headers }, `"id":"${idAt('2', index)}"`];
};

/** By surname, whole name, address and UID in turn. */
const accountSearch: Operation = (firm, index, turn) => {
  const { surname, name, email, uid } = personAt(index);
  const search = [surname, name, email, uid][turn % 4];
  return [query(`${PREFIX}/accounts.list`, { workspaceId: firm.workspaceId, search }, staff(firm)), uid];
};

/** A page from anywhere in the log: unfiltered, of one action, and of one target in turn. */
const auditPage: Operation = (firm, index, turn) => {
  const cursor = idAt('3', (index + 1) * ENTRIES_PER_PERSON);
  const { uid } = personAt(index);
  const filter = [{ cursor }, { cursor, action: 'account.charged' }, { targetId: uid }][turn % 3];
  return [query(`${PREFIX}/audit.list`, { workspaceId: firm.workspaceId, ...filter }, staff(firm)), uid];
};

const charge: Operation = (firm, index) => {
  const body = JSON.stringify({ uid: personAt(index).uid, amount: 1, idempotencyKey: randomUUID() });
  const headers = { ...staff(firm), 'content-type': 'application/json' };
  return [{ method: 'POST', path: `${PREFIX}/credits.charge`, headers, body }, '"balance":99'];
};

export const OPERATIONS: Record<string, Operation> = { portalReport, accountSearch, auditPage, charge };
