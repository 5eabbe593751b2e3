import { email as emailSchema, name as nameSchema } from '@postern/contract/common';
import type { DecodedIdToken } from 'firebase-admin/auth';
import type { User } from '../../../generated/prisma/client.ts';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { isDatabaseError } from '../../../platform/db/errors.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { isSsoRequired } from '../sso/requirement.ts';

const ATTEMPTS = 3;

function createUser(
  scope: InstallationScope,
  claims: DecodedIdToken,
  email: string | undefined,
): Promise<User> {
  const name = nameSchema.safeParse(claims.name).data ?? email ?? 'Firebase user';
  return scope.transact(async (scope) => {
    const user = await scope.db.user.create({ data: { firebaseUid: claims.uid, name, email } });
    await recordAudit(scope, 'user.created', user.id, { by: 'firebase' });
    return user;
  });
}

/**
 * Whoever holds an invitation can register any address, so the password of an unproven one may be an impostor's, and it goes.
 * The owner's stays: it is the way in while Firebase is down.
 */
function linkUser(
  scope: InstallationScope,
  { id, isOwner, emailProvenAt, passwordHash }: User,
  firebaseUid: string,
): Promise<User> {
  const keepsPassword = isOwner || emailProvenAt !== null;
  const data = keepsPassword ? { firebaseUid } : { firebaseUid, passwordHash: null };
  return scope.transact(async (scope) => {
    await scope.db.user.updateMany({ where: { firebaseUid, id: { not: id } }, data: { firebaseUid: null } });
    const user = await scope.db.user.update({ where: { id, AND: { firebaseUid: null } }, data });
    if (!keepsPassword) await scope.db.session.deleteMany({ where: { userId: id } });
    await recordAudit(scope, 'user.updated', id, fieldsOf(data));
    if (!keepsPassword && passwordHash) await recordAudit(scope, 'user.password_ended', id);
    return user;
  });
}

function setEmail(scope: InstallationScope, id: string, email: string): Promise<User> {
  return scope.transact(async (scope) => {
    await recordAudit(scope, 'user.updated', id, fieldsOf({ email }));
    return scope.db.user.update({ where: { id }, data: { email } });
  });
}

async function matchOnce(scope: InstallationScope, claims: DecodedIdToken): Promise<User> {
  // An unverified address is not even stored: a user's address is what invitations are matched by.
  const email = claims.email_verified === true ? emailSchema.safeParse(claims.email).data : undefined;
  const known = await scope.db.user.findUnique({ where: { firebaseUid: claims.uid } });
  if (known && (!email || known.email === email || known.disabledAt)) return known;

  // A new address at Firebase must not lead out of a domain that requires single sign-on.
  if (known && (await isSsoRequired(scope, known.email))) return known;

  const holder = email ? await scope.db.user.findUnique({ where: { email } }) : null;
  // Somebody who came once before verifying has a user with no address, and so with no invitation accepted.
  if (holder && !holder.firebaseUid && !known?.email) return linkUser(scope, holder, claims.uid);
  const freeEmail = holder ? undefined : email;
  if (!known) return createUser(scope, claims, freeEmail);
  return freeEmail ? setEmail(scope, known.id, freeEmail) : known;
}

/** The user behind verified claims, created with no permission on first sight. The loser of a race looks again. */
export async function matchUser(
  scope: InstallationScope,
  claims: DecodedIdToken,
  attempt: number = 1,
): Promise<User> {
  try {
    return await matchOnce(scope, claims);
  } catch (error) {
    const lostRace = isDatabaseError(error, 'duplicate') || isDatabaseError(error, 'missing');
    if (!lostRace || attempt === ATTEMPTS) throw error;
    return matchUser(scope, claims, attempt + 1);
  }
}
