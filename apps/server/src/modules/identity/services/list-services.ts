import type { Page, SearchPaging } from '@postern/contract/common';
import type { Service } from '@postern/contract/services';
import { inForce } from '../../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function listServices({ db, workspaceId }: Scope, input: SearchPaging): Promise<Page<Service>> {
  const { after, window } = pageQuery(input);
  const rows = await db.service.findMany({
    where: { ...after, user: matching(input.search, 'name') },
    include: { keys: true, user: true, apiKeys: { omit: { keyHash: true }, orderBy: { id: 'asc' } } },
    ...window,
  });
  const grants = await db.permission.findMany({
    where: { ...inForce(), entityId: workspaceId, userId: { in: rows.map(({ id }) => id) } },
  });
  const now = new Date();
  const services = rows.map(({ id, user, keys, apiKeys }) => ({
    id,
    apiKeys,
    name: user.name,
    level: grants.find(({ userId }) => userId === id)?.level ?? null,
    issuedAt: keys.find(({ expiresAt }) => !expiresAt)?.createdAt ?? user.createdAt,
    previousExpiresAt: keys.find(({ expiresAt }) => expiresAt && expiresAt > now)?.expiresAt ?? null,
  }));
  return toPage(services, input);
}
