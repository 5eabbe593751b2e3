import type { InstallationScope, Scope, Store } from './db/scope.ts';
import { installationScope } from './db/scope.ts';
import type { Services } from './services.ts';

// Handlers hold `Services`, so the database is kept beside it. The linter keeps this file from them.
const stores = new WeakMap<Services, Store>();

export function attachStore(services: Services, store: Store): Services {
  stores.set(services, store);
  return services;
}

export function storeOf(services: Services): Store {
  const store = stores.get(services);
  if (!store) throw new Error('These services were not made by openServices');
  return store;
}

export function installationOf(services: Services, actorId: string | null): InstallationScope {
  return installationScope(storeOf(services), actorId);
}

export function workspaceOf(services: Services, workspaceId: string, actorId: string | null): Scope {
  return installationOf(services, actorId).within(workspaceId);
}
