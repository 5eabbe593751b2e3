import type { Scope } from '../db/scope.ts';

/** Something that has just happened in a workspace: an audit event, or a signal. Its details hold ids only. */
export interface Happening {
  action: string;
  targetId: string;
  details: object;
  /** A restore repeats it, and the backup held nothing for it to change. */
  isMoot?: boolean;
}

export async function tellFeatures(scope: Scope, happenings: Happening[]): Promise<void> {
  for (const { onHappened } of scope.features) await onHappened?.(scope, happenings);
}

/**
 * For what later modules must hear of, but what does not belong in the audit log, such as a customer's purchase.
 * Call it inside the change's own transaction.
 */
export function signal(scope: Scope, action: string, targetId: string, details: object = {}): Promise<void> {
  return tellFeatures(scope, [{ action, targetId, details }]);
}
