import type { FactorList, Proof, SignInStatus } from '@postern/contract/factors';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Services } from '../../../platform/services.ts';
import { readPolicy } from '../auth/way-in.ts';
import { findOwnSession } from '../sessions/own-session.ts';
import { passkeySite } from './passkeys.ts';

export async function listFactors(scope: InstallationScope, userId: string): Promise<FactorList> {
  const { passkeys, authenticator, _count } = await scope.db.user.findUniqueOrThrow({
    where: { id: userId },
    select: {
      passkeys: { orderBy: { id: 'asc' } },
      authenticator: true,
      _count: { select: { recoveryCodes: true } },
    },
  });
  const isRequired = (await readPolicy(scope)).requireSecondFactor;
  return { passkeys, authenticator, recoveryCodesLeft: _count.recoveryCodes, isRequired };
}

async function describeSession(
  scope: InstallationScope,
  tokenHash: string | null,
): Promise<SignInStatus['session']> {
  const session = await findOwnSession(scope, tokenHash);
  if (!session) return null;
  const { userId, isPending } = session;
  const { email, passwordHash } = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
  const { passkeys, authenticator, recoveryCodesLeft } = await listFactors(scope, userId);
  const proofs: Proof['kind'][] = [];
  if (passkeys.length > 0) proofs.push('passkey');
  if (authenticator) proofs.push('authenticator');
  if (proofs.length > 0 && recoveryCodesLeft > 0) proofs.push('recoveryCode');
  if (proofs.length === 0 && passwordHash && !isPending) proofs.push('password');
  return { isPending, email, proofs };
}

export async function describeSignIn(
  scope: InstallationScope,
  { publicUrl, mailer }: Services,
  tokenHash: string | null,
): Promise<SignInStatus> {
  return {
    passkeyHost: passkeySite(publicUrl)?.hostname ?? null,
    canMail: mailer !== undefined,
    session: await describeSession(scope, tokenHash),
  };
}
