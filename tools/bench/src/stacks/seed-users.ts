import { createHmac, randomUUID } from 'node:crypto';
import { createToken, hashToken } from '@postern/guards';
import { getMigrations } from 'better-auth/db/migration';
import pg from 'pg';
import type { Database } from '../postern.ts';
import { BETTER_AUTH_COOKIE, BETTER_AUTH_SECRET, betterAuthOptions } from './better-auth.ts';
import { type Input, SESSION_COOKIE, type StackName } from './procedure.ts';

export interface User extends Input {
  userId: string;
  token: string;
}

export const MADE_UP_WORKSPACE = {
  name: 'Example Assessments',
  timeZone: 'UTC',
  language: 'en',
  contactName: 'Example Office',
  contactEmail: 'office@example.com',
} as const;

/** Users with a session and a level on one workspace. Each has a candidate of their own to ask about. */
export async function seedUsers({ prisma }: Database, count: number): Promise<User[]> {
  const { id: workspaceId } = await prisma.workspace.create({ data: MADE_UP_WORKSPACE });
  const { id: engagementId } = await prisma.engagement.create({
    data: { workspaceId, title: 'Team lead', companyName: 'Example Ltd', language: 'en' },
  });
  const users = Array.from({ length: count }, () => ({
    userId: randomUUID(),
    token: createToken(),
    workspaceId,
    candidateId: randomUUID(),
  }));
  const name = 'Made-up Person';
  const expiresAt = new Date(Date.now() + 3_600_000);
  const grant = { workspaceId, entityType: 'workspace', entityId: workspaceId, level: 'write' } as const;

  await prisma.user.createMany({ data: users.map(({ userId }) => ({ id: userId, name })) });
  await prisma.session.createMany({
    data: users.map(({ userId, token }) => ({ userId, tokenHash: hashToken(token), expiresAt })),
  });
  await prisma.permission.createMany({ data: users.map(({ userId }) => ({ userId, ...grant })) });
  await prisma.candidate.createMany({
    data: users.map(({ candidateId }) => ({ id: candidateId, workspaceId, engagementId, name })),
  });
  return users;
}

// Sessions are new, so better-auth has no reason to refresh one.
const BETTER_AUTH_ROWS = `WITH seed AS (
    SELECT * FROM jsonb_to_recordset($1) AS seed("userId" text, token text, "workspaceId" text)
  ), organizations AS (
    INSERT INTO organization (id, name, slug, "createdAt")
    SELECT DISTINCT "workspaceId", 'Example Assessments', "workspaceId", now() FROM seed
  ), users AS (
    INSERT INTO "user" (id, name, email, "emailVerified")
    SELECT "userId", 'Made-up Person', "userId" || '@example.com', true FROM seed
  ), sessions AS (
    INSERT INTO session (id, token, "userId", "expiresAt", "updatedAt")
    SELECT "userId", token, "userId", now() + interval '7 days', now() FROM seed
  )
  INSERT INTO member (id, "organizationId", "userId", role, "createdAt")
  SELECT "userId", "workspaceId", "userId", 'admin', now() FROM seed`;

/** The same users in better-auth's own tables, with the indexes that its migration makes. */
export async function copyToBetterAuth(connectionString: string, users: User[]): Promise<void> {
  const pool = new pg.Pool({ connectionString });
  await (await getMigrations(betterAuthOptions(pool))).runMigrations();
  await pool.query(BETTER_AUTH_ROWS, [JSON.stringify(users)]);
  await pool.query('ANALYZE');
  await pool.end();
}

export function cookieOf(stack: StackName, { token }: User): string {
  if (stack !== 'betterAuth') return `${SESSION_COOKIE}=${token}`;
  const signature = createHmac('sha256', BETTER_AUTH_SECRET).update(token).digest('base64');
  return `${BETTER_AUTH_COOKIE}=${encodeURIComponent(`${token}.${signature}`)}`;
}
