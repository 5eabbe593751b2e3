import { type SsoSettings, ssoFailures } from '@postern/contract/sso';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Browser } from '../auth/browser.ts';
import { redirectUriOf } from './provider.ts';

function at(domain: string): Prisma.UserWhereInput {
  return { email: { endsWith: `@${domain}` } };
}

export async function describeSso(
  { db }: InstallationScope,
  services: Pick<Services, 'settings' | 'publicUrl'>,
): Promise<SsoSettings> {
  const required = (await db.ssoDomain.findMany({ orderBy: { name: 'asc' } })).map(async ({ name }) => {
    const where = { ...at(name), disabledAt: null };
    return {
      domain: name,
      users: await db.user.count({ where }),
      linked: await db.user.count({ where: { ...where, ssoIdentities: { some: {} } } }),
    };
  });
  return {
    issuer: services.settings.OIDC_ISSUER ?? null,
    redirectUri: redirectUriOf(services),
    required: await Promise.all(required),
  };
}

/** Also ends the sessions and reset links that came another way. Firebase's cookies are checked on each request. */
export async function enforceDomain(scope: InstallationScope, name: string): Promise<void> {
  const { db } = scope;
  await db.ssoDomain.createMany({ data: { name }, skipDuplicates: true });
  // Waits for sign-ins under way, whose sessions would otherwise be missed.
  for (const { id } of await db.user.findMany({ where: at(name), orderBy: { id: 'asc' } }))
    await scope.lock('User', { id });
  await db.session.deleteMany({ where: { user: at(name), method: { not: 'sso' } } });
  await db.userReset.deleteMany({ where: { user: at(name) } });
}

export function requireSso(
  scope: InstallationScope,
  { settings }: Pick<Services, 'settings'>,
  domain: string,
  owner: { id: string; browser: Browser },
): Promise<void> {
  return scope.transact(async (scope) => {
    const { db } = scope;
    if (!settings.OIDC_ISSUER) throw new Refusal(ssoFailures.sso_off);
    const isOwn = await db.user.count({ where: { id: owner.id, ...at(domain) } });
    const cameBySso = await db.session.count({
      where: { tokenHash: owner.browser.tokenHash ?? '', userId: owner.id, method: 'sso' },
    });
    if (isOwn && !cameBySso) throw new Refusal(ssoFailures.sso_try_first);
    await enforceDomain(scope, domain);
    // A restore repeats an event outside the workspaces only if its target is a user.
    await recordAudit(scope, 'installation.sso_required', owner.id, { domain });
  });
}

/** Without a domain, for all. Returns the domains that it concerned. */
export function stopRequiringSso(scope: InstallationScope, domain?: string): Promise<string[]> {
  return scope.transact(async (scope) => {
    const names = (await scope.db.ssoDomain.findMany({ where: { name: domain } })).map(({ name }) => name);
    await scope.db.ssoDomain.deleteMany({ where: { name: { in: names } } });
    for (const name of names) await recordAudit(scope, 'installation.sso_optional', '1', { domain: name });
    return names;
  });
}
