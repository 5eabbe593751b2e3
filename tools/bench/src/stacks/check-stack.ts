import { equal } from 'node:assert/strict';
import { createToken } from '@postern/guards';
import { type Call, connect, query, send } from '../http.ts';
import type { Database } from '../postern.ts';
import { PREFIX, type StackName } from './procedure.ts';
import { cookieOf, type User } from './seed-users.ts';
import type { Stack } from './start-stack.ts';

export function callOf(stack: StackName, user: User): Call {
  const { workspaceId, candidateId } = user;
  return query(`${PREFIX}/ping`, { workspaceId, candidateId }, { cookie: cookieOf(stack, user) });
}

/** Shows that a stack really guards, and caches nothing. It takes the outsider's permission and session away. */
export async function checkStack(
  stack: Stack,
  database: Database,
  member: User,
  outsider: User,
): Promise<void> {
  const client = connect(stack.port);
  async function expectStatus(status: number, user: User, what: string): Promise<void> {
    const answer = await send(client, callOf(stack.name, user));
    equal(answer.status, status, `${stack.name} answered ${answer.status} to ${what}: ${answer.body}`);
  }
  const [permissions, sessions] =
    stack.name === 'betterAuth' ? ['member', 'session'] : ['Permission', 'Session'];
  const revoke = (table: string | undefined): Promise<unknown> =>
    database.query(`DELETE FROM "${table}" WHERE "userId" = $1`, [outsider.userId]);

  await expectStatus(401, { ...member, token: createToken() }, 'an unknown cookie');
  await expectStatus(403, { ...member, token: outsider.token }, "another workspace's user");
  await expectStatus(200, outsider, 'a permitted user');
  await revoke(permissions);
  await expectStatus(403, outsider, 'a revoked permission');
  await revoke(sessions);
  await expectStatus(401, outsider, 'a revoked session');
  await client.close();
}
