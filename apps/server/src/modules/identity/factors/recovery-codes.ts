import { randomInt } from 'node:crypto';
import { factorFailures } from '@postern/contract/factors';
import { hashToken } from '@postern/guards';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { hasFactor } from '../auth/way-in.ts';

const COUNT = 10;
// Crockford's base 32. Six groups of four make 120 bits, for which a fast hash is enough.
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

function createCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: 6 }, group).join('-');
}

function hashCode(typed: string): string {
  return hashToken(typed.toLowerCase().replace(/[\s-]/g, '').replace(/o/g, '0').replace(/[il]/g, '1'));
}

export async function dropRecoveryCodes(scope: InstallationScope, userId: string): Promise<void> {
  const ids = (await scope.db.recoveryCode.findMany({ where: { userId } })).map(({ id }) => id);
  if (ids.length === 0) return;
  await scope.db.recoveryCode.deleteMany({ where: { userId } });
  await recordAudit(scope, 'user.recovery_codes_ended', userId, { ids });
}

export function renewRecoveryCodes(scope: InstallationScope, userId: string): Promise<string[]> {
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    if (!(await hasFactor(scope, userId))) throw new Refusal(factorFailures.no_factor);
    await dropRecoveryCodes(scope, userId);
    const codes = Array.from({ length: COUNT }, createCode);
    await scope.db.recoveryCode.createMany({
      data: codes.map((code) => ({ userId, codeHash: hashCode(code) })),
    });
    await recordAudit(scope, 'user.recovery_codes_made', userId);
    return codes;
  });
}

/** Hold the user's lock. */
export async function spendRecoveryCode(
  scope: InstallationScope,
  userId: string,
  typed: string,
): Promise<void> {
  const code = await scope.db.recoveryCode.findFirst({ where: { userId, codeHash: hashCode(typed) } });
  if (!code) throw new Refusal(factorFailures.wrong_code);
  await scope.db.recoveryCode.delete({ where: { id: code.id } });
  await recordAudit(scope, 'user.recovery_code_used', userId, { ids: [code.id] });
}
