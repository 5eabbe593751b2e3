import { memberFailures } from '@postern/contract/members';
import { ssoFailures } from '@postern/contract/sso';
import type { User } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findInvitation } from '../members/accept-invitation.ts';
import type { Person } from './read-person.ts';

/** Nobody gets a user by merely having an account at the provider, which may be open to the world. */
async function createInvited(
  scope: InstallationScope,
  email: string,
  name: string | null,
  token?: string,
): Promise<User> {
  if (token === undefined) throw new Refusal(ssoFailures.sso_no_account);
  if ((await findInvitation(scope, token)).email !== email)
    throw new Refusal(memberFailures.invitation_for_other);
  const user = await scope.db.user.create({
    data: { name: name ?? email.slice(0, email.indexOf('@')).slice(0, 64), email },
  });
  await recordAudit(scope, 'user.created', user.id, { by: 'sso' });
  return user;
}

/**
 * Whoever holds an invitation can register its address, so where that was never proven the password may be an
 * impostor's, and it goes. The owner's stays: no invitation made that user.
 */
async function link(scope: InstallationScope, userId: string, { issuer, subject }: Person): Promise<User> {
  const { db } = scope;
  await scope.lock('User', { id: userId });
  const user = await db.user.findUniqueOrThrow({ where: { id: userId } });
  const linked = await db.ssoIdentity.findUnique({ where: { userId_issuer: { userId, issuer } } });
  if (linked?.subject === subject) return user;
  // An address can pass to a successor, who is not to inherit the account.
  if (linked) throw new Refusal(ssoFailures.sso_other_identity);

  const endsPassword = !user.emailProvenAt && !user.isOwner && user.passwordHash !== null;
  if (endsPassword) await db.session.deleteMany({ where: { userId } });
  await db.ssoIdentity.create({ data: { issuer, subject, userId } });
  await recordAudit(scope.actingAs(userId), 'user.sso_linked', userId, { endsPassword });
  const data = { emailProvenAt: new Date(), ...(endsPassword && { passwordHash: null }) };
  return db.user.update({ where: { id: userId }, data });
}

/** By issuer and subject. The address counts only the first time. Call it inside a transaction. */
export async function matchPerson(
  scope: InstallationScope,
  person: Person,
  invitation?: string,
): Promise<User> {
  const { issuer, subject, email, name } = person;
  const known = await scope.db.user.findFirst({ where: { ssoIdentities: { some: { issuer, subject } } } });
  if (known) return known;
  if (!email) throw new Refusal(ssoFailures.sso_unverified);
  const holder = await scope.db.user.findUnique({ where: { email } });
  return link(scope, (holder ?? (await createInvited(scope, email, name, invitation))).id, person);
}

/** Their next single sign-on is matched by address again. Returns how many users it concerned. */
export function unlinkSso(scope: InstallationScope, userId?: string): Promise<number> {
  return scope.transact(async (scope) => {
    const users = await scope.db.user.findMany({ where: { id: userId, ssoIdentities: { some: {} } } });
    for (const { id } of users) {
      await scope.db.ssoIdentity.deleteMany({ where: { userId: id } });
      await scope.db.session.deleteMany({ where: { userId: id, method: 'sso' } });
      await recordAudit(scope, 'user.sso_unlinked', id);
    }
    return users.length;
  });
}
