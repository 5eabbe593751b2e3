import type { InstallationScope, Scope } from '../db/scope.ts';
import type { AuditAction, DetailsOf } from './events.ts';
import { tellFeatures } from './signal.ts';

/** Call it inside the change's own transaction. */
export async function recordAudit<Action extends AuditAction>(
  scope: Scope | InstallationScope,
  action: Action,
  targetId: string,
  ...[details]: unknown extends DetailsOf<Action> ? [] : [DetailsOf<Action>]
): Promise<void> {
  await recordAudits(scope, action, [{ targetId, details: details as DetailsOf<Action> }]);
}

/** The same for many targets, in one statement. */
export async function recordAudits<Action extends AuditAction>(
  scope: Scope | InstallationScope,
  action: Action,
  entries: { targetId: string; details: DetailsOf<Action> }[],
): Promise<void> {
  const { workspaceId, actorId } = scope;
  const targetType = action.slice(0, action.indexOf('.'));
  const data = entries.map(({ targetId, details }) => ({
    workspaceId,
    actorId,
    action,
    targetType,
    targetId,
    details: details ?? {},
  }));
  await scope.announce(await scope.db.auditEntry.createManyAndReturn({ data }));
  if (scope.workspaceId !== null) await tellFeatures(scope, data);
}

/** The names of the fields that an update sets. */
export function fieldsOf(changes: object): { fields: string[] } {
  return {
    fields: Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : [field])),
  };
}
