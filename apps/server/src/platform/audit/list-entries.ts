import { type AuditFilter, type DescribedAuditEntry, NO_ACTOR } from '@postern/contract/audit';
import type { Page, Paging } from '@postern/contract/common';
import { DateTime } from 'luxon';
import type { Prisma } from '../../generated/prisma/client.ts';
import { pageQuery, toPage } from '../db/paging.ts';
import type { AuditLog } from './audit-log.ts';
import { describeEntries } from './describe-entries.ts';
import { findTargets } from './search.ts';

// An id begins with its time (UUID version 7), so a range of days is a range in each of the log's indexes.
function firstIdOf(day: string, zone: string, daysLater: number = 0): string {
  const ms = DateTime.fromISO(day, { zone }).plus({ days: daysLater }).startOf('day').toMillis();
  const time = Math.max(0, ms).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-0000-0000-000000000000`;
}

async function conditionsOf(log: AuditLog, filter: AuditFilter): Promise<Prisma.AuditEntryWhereInput[]> {
  const { actorId, action, targetId, search, from, to, timeZone } = filter;
  return [
    { workspaceId: log.scope.workspaceId, action, targetId, actorId: actorId === NO_ACTOR ? null : actorId },
    from ? { id: { gte: firstIdOf(from, timeZone) } } : {},
    to ? { id: { lt: firstIdOf(to, timeZone, 1) } } : {},
    search ? { targetId: { in: await findTargets(log, search) } } : {},
  ];
}

/** Newest first. */
export async function listEntries(
  log: AuditLog,
  input: AuditFilter & Paging,
): Promise<Page<DescribedAuditEntry>> {
  const { after, window } = pageQuery(input, 'desc');
  const rows = await log.scope.db.auditEntry.findMany({
    where: { AND: [after, ...(await conditionsOf(log, input))] },
    // PostgreSQL sorts the whole log unless a column that is filtered for NULL is named here.
    orderBy: [{ workspaceId: 'desc' }, input.actorId ? { actorId: 'desc' } : {}, window.orderBy],
    take: window.take,
  });
  const { items, nextCursor } = toPage(rows, input);
  return { items: await describeEntries(log, items, input.language), nextCursor };
}
