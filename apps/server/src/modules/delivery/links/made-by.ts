import type { Place } from '../../../platform/access/targets.ts';
import { inBatches } from '../../../platform/db/in-batches.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { SUBJECT_NAMES } from '../../engagements/index.ts';
import { revokeLinks } from './revoke-link.ts';

const MAKING = { in: ['link.issued', 'link.rotated'] };

/** The links in a place whose present token this user made or mailed, by the audit log, with their recipients' names. */
export async function findLinksMadeBy(
  { db }: Scope,
  { engagementId, candidateId }: Place,
  userId: string,
): Promise<{ id: string; name: string }[]> {
  const touched = await db.auditEntry.groupBy({
    by: ['targetId'],
    where: { actorId: userId, action: MAKING },
  });
  const found = [];
  for (const ids of inBatches(touched.map(({ targetId }) => targetId))) {
    const entries = await db.auditEntry.findMany({
      where: { targetId: { in: ids }, action: MAKING },
      select: { targetId: true, actorId: true },
      orderBy: { id: 'asc' },
    });
    const lastMakers = new Map(entries.map(({ targetId, actorId }) => [targetId, actorId]));
    const links = await db.link.findMany({
      where: {
        id: { in: ids.filter((id) => lastMakers.get(id) === userId) },
        engagementId: engagementId ?? undefined,
        candidateId: candidateId ?? undefined,
      },
      select: { ...SUBJECT_NAMES, contactName: true },
      orderBy: { id: 'asc' },
    });
    for (const { id, candidate, contactName, engagement } of links)
      found.push({ id, name: candidate?.name ?? (contactName || engagement.companyName) });
  }
  return found;
}

export async function revokeLinksMadeBy(scope: Scope, place: Place, userId: string): Promise<void> {
  const ids = (await findLinksMadeBy(scope, place, userId)).map(({ id }) => id);
  for (const some of inBatches(ids)) await revokeLinks(scope, { id: { in: some } });
}
