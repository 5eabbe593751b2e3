import type { Named } from '../feature.ts';
import type { AuditLog } from './audit-log.ts';

/** What the ids are called today. Whatever has been deleted is missing. */
export async function findNames({ scope, findUsers }: AuditLog, ids: string[]): Promise<Map<string, Named>> {
  const things =
    scope.workspaceId === null ? [] : scope.features.map(({ names }) => names?.(scope, ids) ?? []);
  const named = await Promise.all([findUsers(ids), ...things]);
  return new Map(named.flat().map((thing) => [thing.id, thing]));
}
