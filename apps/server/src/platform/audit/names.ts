import { matching } from '../db/paging.ts';
import type { AuditLog } from './audit-log.ts';
/** Spread it into the query of a feature's `search`. */
export const FEW_IDS = { select: { id: true }, take: 500 } as const;

/** What the ids are called today. Whatever has been deleted is missing. */
export async function findNames({ scope, findUsers }: AuditLog, ids: string[]): Promise<Map<string, string>> {
  const things =
    scope.workspaceId === null ? [] : scope.features.map(({ names }) => names?.(scope, ids) ?? []);
  const named = await Promise.all([findUsers(ids), ...things]);
  return new Map(named.flat().map(({ id, name }) => [id, name]));
}

/** The ids of what has the text in its name, or belongs to something that has. */
export async function findTargets({ scope }: AuditLog, text: string): Promise<string[]> {
  const things =
    scope.workspaceId === null ? [] : scope.features.map(({ search }) => search?.(scope, text) ?? []);
  const people = scope.db.user.findMany({ where: matching(text, 'name', 'email'), ...FEW_IDS });
  return [text, ...(await Promise.all([people, ...things])).flat().map(({ id }) => id)];
}
