import type { InstallationScope, Scope } from '../db/scope.ts';

type Detail = string | number | boolean | null | undefined | string[];

/** Ids, amounts and field names only. A name or an address would outlive its erasure. */
export type AuditDetails = Record<string, Detail>;

/**
 * Call it inside the change's own transaction.
 * @param action `<target type>.<what_happened>`, such as `member.grant_removed`, with a line in wording/
 */
export async function recordAudit(
  scope: Scope | InstallationScope,
  action: `${string}.${string}`,
  targetId: string,
  details: AuditDetails = {},
): Promise<void> {
  const { workspaceId, actorId } = scope;
  const targetType = action.slice(0, action.indexOf('.'));
  const data = { workspaceId, actorId, action, targetType, targetId, details };
  await scope.announce(await scope.db.auditEntry.createManyAndReturn({ data }));
}

/** The names of the fields that an update sets. */
export function fieldsOf(changes: object): AuditDetails {
  return {
    fields: Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : [field])),
  };
}
