import { authFailures } from '@postern/contract/auth';
import { factorFailures, type Proof } from '@postern/contract/factors';
import type { Session } from '../../../generated/prisma/client.ts';
import { verifyPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { hasFactor } from '../auth/way-in.ts';
import { spendCode } from './authenticator.ts';
import { checkPasskey } from './passkeys.ts';
import { spendRecoveryCode } from './recovery-codes.ts';
import { type Passed, passSecondFactor, withSession } from './with-session.ts';

async function confirmByPassword(
  scope: InstallationScope,
  session: Session,
  password: string,
): Promise<Passed> {
  const { id, userId, isPending } = session;
  if (isPending || (await hasFactor(scope, userId))) throw new Refusal(factorFailures.confirmation_required);
  const { passwordHash } = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
  if (!(await verifyPassword(passwordHash, password))) throw new Refusal(authFailures.wrong_password);
  await scope.db.session.update({ where: { id }, data: { provenAt: new Date() } });
  return {};
}

async function check(
  scope: InstallationScope,
  publicUrl: string,
  session: Session,
  proof: Proof,
): Promise<Passed> {
  if (proof.kind === 'password') return confirmByPassword(scope, session, proof.password);
  if (proof.kind === 'passkey') await checkPasskey(scope, publicUrl, session, proof.passkey);
  else if (proof.kind === 'authenticator') await spendCode(scope, session.userId, proof.code);
  else await spendRecoveryCode(scope, session.userId, proof.code);
  return passSecondFactor(scope, session);
}

/** The second step of signing in, and the question before a change of factors. */
export function confirmIdentity(
  scope: InstallationScope,
  publicUrl: string,
  session: Session | null,
  proof: Proof,
): Promise<Passed> {
  return withSession(scope, session, async (scope, session) => {
    await recordAudit(scope, 'user.confirmed', session.userId, { by: proof.kind });
    return check(scope, publicUrl, session, proof);
  });
}
