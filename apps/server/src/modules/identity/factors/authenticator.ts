import { factorFailures, type NewAuthenticator } from '@postern/contract/factors';
import { Secret, TOTP } from 'otpauth';
import type { Session } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endSessionsBut } from '../sessions/own-session.ts';
import { storeChallenge } from './challenges.ts';
import { dropAuthenticator } from './remove-factors.ts';
import { type Enrolled, enrol } from './with-session.ts';

/** The half-minute that the code belongs to. The neighbouring ones count too, since clocks differ. */
function stepOf(secret: string, typed: string): number {
  const token = typed.replace(/\s/g, '');
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const offset = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  if (offset === null) throw new Refusal(factorFailures.wrong_code);
  return totp.counter({ timestamp }) + offset;
}

export async function beginAuthenticator(
  scope: InstallationScope,
  session: Session,
): Promise<NewAuthenticator> {
  const { email, name } = await scope.db.user.findUniqueOrThrow({ where: { id: session.userId } });
  const secret = new Secret({ size: 20 }).base32;
  await storeChallenge(scope, { value: secret, purpose: 'addAuthenticator', sessionId: session.id });
  return { secret, uri: new TOTP({ issuer: 'Postern', label: email ?? name, secret }).toString() };
}

/** It replaces the user's earlier one, and then ends their other sessions as a removal does. */
export function addAuthenticator(
  scope: InstallationScope,
  session: Session | null,
  code: string,
): Promise<Enrolled> {
  return enrol(scope, session, async (scope, { id: sessionId, userId, tokenHash }) => {
    const where = { sessionId, purpose: 'addAuthenticator' as const, expiresAt: { gt: new Date() } };
    const challenge = await scope.db.factorChallenge.findFirst({ where });
    if (!challenge) throw new Refusal(factorFailures.enrolment_expired);
    const lastStep = stepOf(challenge.value, code);
    await scope.db.factorChallenge.deleteMany({ where });
    if (await dropAuthenticator(scope, userId)) await endSessionsBut(scope, userId, tokenHash);
    await scope.db.authenticator.create({ data: { userId, secret: challenge.value, lastStep } });
    await recordAudit(scope, 'user.authenticator_added', userId);
  });
}

export async function spendCode({ db }: InstallationScope, userId: string, code: string): Promise<void> {
  const authenticator = await db.authenticator.findUnique({ where: { userId } });
  if (!authenticator) throw new Refusal(factorFailures.wrong_code);
  const step = stepOf(authenticator.secret, code);
  const where = { id: authenticator.id, lastStep: { lt: step } };
  const { count } = await db.authenticator.updateMany({ where, data: { lastStep: step } });
  if (count === 0) throw new Refusal(factorFailures.wrong_code);
}
