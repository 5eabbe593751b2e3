import { ssoFailures } from '@postern/contract/sso';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

/** Depends on the domain alone, so the answer does not reveal who has an account. */
export async function isSsoRequired({ db }: InstallationScope, email: string | null): Promise<boolean> {
  return email !== null && (await db.ssoDomain.count({ where: { name: domainOf(email) } })) > 0;
}

export async function refuseWhereSsoRequired(scope: InstallationScope, email: string | null): Promise<void> {
  if (await isSsoRequired(scope, email)) throw new Refusal(ssoFailures.sso_required);
}
