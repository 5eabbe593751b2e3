import { createHash } from 'node:crypto';
import { commonFailures } from '@postern/contract/errors';
import type { Loss, Losses } from '@postern/contract/losses';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** A filter for the rows that go with a candidate, or without one with the whole engagement. */
export function lostWith({ engagementId, candidateId }: Subject): {
  engagementId: string;
  candidateId?: string;
} {
  return { engagementId, candidateId: candidateId ?? undefined };
}

export function lossOf(kind: Loss['kind'], lost: string[] | number): Loss {
  return typeof lost === 'number'
    ? { kind, count: lost, names: [] }
    : { kind, count: lost.length, names: lost.toSorted() };
}

export async function listLosses(scope: Scope, subject: Subject): Promise<Losses> {
  const items: Loss[] = [];
  for (const feature of scope.features) {
    const loss = await feature.lossOnDeletion?.(scope, subject);
    if (loss?.count) items.push(loss);
  }
  return { items, key: createHash('sha256').update(JSON.stringify(items)).digest('base64url') };
}

/** Call it under the engagement's lock, in the transaction that deletes. */
export async function refuseUnseenLosses(
  scope: Scope,
  subject: Subject,
  key: string | undefined,
): Promise<void> {
  if (key !== undefined && key !== (await listLosses(scope, subject)).key)
    throw new Refusal(commonFailures.stale_version);
}
