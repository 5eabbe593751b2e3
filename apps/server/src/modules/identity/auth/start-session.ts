import { createToken, hashToken } from '@postern/guards';
import type { SignInMethod } from '../../../generated/prisma/client.ts';
import { SESSION_SECONDS } from '../../../platform/access/session-cookie.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from './browser.ts';
import { needsSecondFactor, objectionTo } from './way-in.ts';

/** Long enough to install an authenticator app. */
const PENDING_SECONDS: number = 15 * 60;

export interface WayIn {
  method: SignInMethod;
  /** Its earlier session ends. */
  browser?: Browser;
  /** The way in has itself checked a second factor. */
  hasSecondFactor?: boolean;
  /** When the user last proved who they are, if that was not just now. Null if nobody knows. */
  provenAt?: Date | null;
}

export interface Started {
  /** The cookie's value, which is stored only as a hash. */
  sessionToken: string;
  /** The cookie opens nothing but the second step. */
  isPending: boolean;
}

/** Every way in ends here, so that none can miss a rule. */
export function startSession(
  installation: InstallationScope,
  userId: string,
  { method, browser, hasSecondFactor = false, provenAt = new Date() }: WayIn,
): Promise<Started> {
  return installation.actingAs(userId).transact(async (scope) => {
    // Disabling the user, or adding a factor, must not miss this session.
    await scope.lock('User', { id: userId });
    const user = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
    const objection = await objectionTo(scope, user, method);
    if (objection) throw new Refusal(objection);

    const isPending = !hasSecondFactor && (await needsSecondFactor(scope, userId));
    const sessionToken = createToken();
    if (browser?.tokenHash) await scope.db.session.deleteMany({ where: { tokenHash: browser.tokenHash } });
    await scope.db.session.create({
      data: {
        tokenHash: hashToken(sessionToken),
        userId,
        method,
        isPending,
        hasSecondFactor,
        device: browser?.device,
        provenAt,
        expiresAt: new Date(Date.now() + (isPending ? PENDING_SECONDS : SESSION_SECONDS) * 1000),
      },
    });
    const details = method === 'password' ? {} : { by: method };
    await recordAudit(scope, isPending ? 'user.passed_first_step' : 'user.signed_in', userId, details);
    return { sessionToken, isPending };
  });
}
