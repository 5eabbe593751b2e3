import { randomUUID } from 'node:crypto';
import type { Level } from '@postern/contract/common';
import { startServer } from '../app/server.ts';
import { createUser } from '../modules/identity/auth/create-user.ts';
import { startSession } from '../modules/identity/auth/start-session.ts';
import { writeGrant } from '../modules/identity/members/grant-level.ts';
import { createWorkspace } from '../modules/identity/workspaces/create-workspace.ts';
import { sessionCookieName } from '../platform/access/session-cookie.ts';
import type { Place } from '../platform/access/targets.ts';
import { readSettings } from '../platform/settings.ts';
import { installationOf, storeOf } from '../platform/unbound.ts';
import { portalClient, staffClient, tokenOf } from './clients.ts';
import type { Storage, StorageOptions } from './storage.ts';
import { createStorage } from './storage.ts';

export const OWNER_EMAIL = 'owner@example.com';
export const PASSWORD = 'a made-up password';

export interface TestServerOptions extends StorageOptions {
  /** False leaves the installation waiting for its set-up link. */
  setUp?: boolean;
  /** Another server's, for a restart or a second replica. */
  storage?: Storage;
  env?: Record<string, string>;
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestUser = TestServer['owner'];

/** A real server on a free loopback port, with a database of its own. It trusts loopback as a proxy. */
export async function startTestServer({ setUp = true, env, ...options }: TestServerOptions = {}) {
  const storage = options.storage ?? (await createStorage(options));
  const settings = readSettings({
    PORT: '0',
    LOG_LEVEL: 'debug',
    TRUSTED_PROXIES: '127.0.0.1',
    BACKUP_INTERVAL_MINUTES: '0',
    ...(setUp && { ADMIN_EMAIL: OWNER_EMAIL, ADMIN_PASSWORD: PASSWORD }),
    ...storage,
    ...env,
  });
  const logs: string[] = [];
  const write = (line: string) => {
    logs.push(line);
    if (process.env.POSTERN_TEST_LOGS) process.stderr.write(line);
  };
  const running = await startServer(settings, { logDestination: { write } });
  const { services } = running;
  const store = storeOf(services);
  const { database } = store;
  const { prisma } = database;
  const url = `http://127.0.0.1:${running.port}`;
  const installation = installationOf(services, null);

  let addresses = 0;
  /** Headers that make a request come from an address with limits of its own. */
  const newAddress = () => ({ 'x-forwarded-for': `198.18.${++addresses >> 8}.${addresses & 255}` });

  async function signedIn(id: string, email: string) {
    const { sessionToken } = await startSession(installation, id, { method: 'password' });
    const cookie = `${sessionCookieName({ services })}=${sessionToken}`;
    return { id, email, password: PASSWORD, cookie, ...staffClient(url, { cookie, ...newAddress() }) };
  }

  const first = await prisma.user.findFirst({ where: { isOwner: true }, include: { permissions: true } });
  const owner = (first && (await signedIn(first.id, first.email!)))!;
  const workspaceId = first?.permissions.map((permission) => permission.workspaceId).sort()[0] as string;

  /** A signed-in user with a level on the workspace, or on a place in it. Null gives no permission. */
  async function addUser(level: Level | null, place: Partial<Place> = {}, name = 'Made-up Colleague') {
    const email = `${randomUUID()}@example.com`;
    const id = await createUser(installation, { name, email, password: PASSWORD });
    const full = { workspaceId, engagementId: null, candidateId: null, ...place };
    if (level) await writeGrant(installation.within(full.workspaceId), full, id, level);
    return signedIn(id, email);
  }

  /** Another tenant, with an admin who is not the installation's owner. */
  async function addWorkspace() {
    const admin = await addUser(null);
    const { id } = await createWorkspace(installation, admin.id, {
      name: 'Other firm',
      timeZone: 'UTC',
      language: 'en',
    });
    return { workspaceId: id, admin };
  }

  /** A client that holds the token of a link (or the whole URL), at an address of its own. */
  const holderOf = (link: string, address = newAddress()) =>
    portalClient(url, { authorization: `Bearer ${tokenOf(link)}`, ...address });

  return {
    ...running,
    url,
    storage,
    store,
    database,
    prisma,
    logs,
    owner,
    workspaceId,
    scope: installation.within(workspaceId),
    addUser,
    addWorkspace,
    newAddress,
    holderOf,
    stranger: () => staffClient(url, newAddress()),
  };
}
