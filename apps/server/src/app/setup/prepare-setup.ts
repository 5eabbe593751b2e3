import { createToken, hashToken } from '@postern/guards';
import type { InstallationScope } from '../../platform/db/scope.ts';
import type { Settings } from '../../platform/settings.ts';
import { createOwner, needsSetup } from './create-owner.ts';

const LIFE_MS: number = 60 * 60 * 1000;

/** Runs at each start. Returns the token of a set-up link, unless there is an owner or the settings name one. */
export function prepareSetup(scope: InstallationScope, settings: Settings): Promise<string | undefined> {
  return scope.transact(async (scope) => {
    // Replicas that start together take turns.
    await scope.lock('Installation', { id: 1 });
    if (!(await needsSetup(scope))) return undefined;

    const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = settings;
    if (email && password) {
      await createOwner(scope, {
        name: 'Admin',
        email,
        password,
        workspaceName: 'Postern',
        timeZone: 'UTC',
        language: 'en',
      });
      return undefined;
    }

    const token = createToken();
    const expiresAt = new Date(Date.now() + LIFE_MS);
    await scope.db.setupLink.create({ data: { tokenHash: hashToken(token), expiresAt } });
    return token;
  });
}
