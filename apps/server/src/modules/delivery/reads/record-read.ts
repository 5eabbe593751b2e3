import type { Scope } from '../../../platform/db/scope.ts';
import type { HeldLink } from '../links/find-link.ts';
import { markOpened } from '../links/mark-opened.ts';
import { addLinkRead } from './add-link-read.ts';
import { isOnRecord, type Reading } from './sittings.ts';

/** Call it before the content leaves. All but a `load` counts as opening the link. */
export async function recordLinkRead(scope: Scope, link: HeldLink, reading: Reading): Promise<void> {
  const [isKnown] = await Promise.all([
    isOnRecord(scope, link.id, reading, link.confirmed),
    reading.kind !== 'load' && markOpened(scope, link),
  ]);
  if (!isKnown) await addLinkRead(scope, { link, reading });
}

export async function recordStaffRead(scope: Scope, reading: Reading): Promise<void> {
  const { db, workspaceId, actorId: userId } = scope;
  const { isResumed: _isResumed, ...what } = reading;
  if (userId && !(await isOnRecord(scope, userId, reading)))
    await db.read.create({ data: { workspaceId, userId, ...what } });
}
