import { createBatcher } from '@postern/guards';
import { isOutage } from './errors.ts';
import type { Scope } from './scope.ts';

/** Gives one result for each item. It must be one transaction, since after a failure it runs again for parts of the items. */
export type SharedWork<Item, Result> = (scope: Scope, items: Item[]) => Promise<Result[]>;

type Batchers = Map<string, (item: unknown) => Promise<unknown>>;

const ofOwners = new WeakMap<object, Map<object, Batchers>>();

/** `owner` is the scope's transaction, or else its store. */
export function shareWork<Item, Result>(
  owner: object,
  scope: Scope,
  work: SharedWork<Item, Result>,
  item: Item,
): Promise<Result> {
  const ofOwner = ofOwners.get(owner) ?? new Map<object, Batchers>();
  const batchers: Batchers = ofOwner.get(work) ?? new Map();
  const who = `${scope.workspaceId} ${scope.actorId}`;
  const batcher = batchers.get(who) ?? createBatcher((items) => work(scope, items as Item[]), { isOutage });
  ofOwners.set(owner, ofOwner.set(work, batchers.set(who, batcher)));
  return batcher(item) as Promise<Result>;
}
