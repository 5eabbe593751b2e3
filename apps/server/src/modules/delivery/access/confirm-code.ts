import {
  accessFailures,
  type Confirmation,
  type ConfirmCodeInput,
  PASSCODE_DIGITS,
} from '@postern/contract/access';
import { createToken, hashToken } from '@postern/guards';
import { DateTime } from 'luxon';
import type { Link, LinkCodeKind } from '../../../generated/prisma/client.ts';
import { verifyPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getLinkSettings } from './settings.ts';

export const CODE_TRIES = 5;
const UNREMEMBERED_HOURS = 8;

export function kindOf(code: string): LinkCodeKind {
  return code.length === PASSCODE_DIGITS ? 'passcode' : 'mailed';
}

export async function confirmCode(
  scope: Scope,
  link: Link,
  { code, remember }: ConfirmCodeInput,
): Promise<Confirmation> {
  const { id: linkId, tokenHash: linkHash, workspaceId } = link;
  const kind = kindOf(code);
  // The try is counted before the check, so that guesses sent at once get no more. A passcode is too long to
  // guess, and has no count: it is the way in for a recipient whose tries somebody else has used up.
  const tries = kind === 'mailed' ? { lt: CODE_TRIES } : undefined;
  const [stored] = await scope.db.linkCode.updateManyAndReturn({
    where: { linkId, linkHash, kind, tries, expiresAt: { gt: new Date() } },
    data: { tries: { increment: 1 } },
  });
  if (!stored || !(await verifyPassword(stored.codeHash, code))) throw new Refusal(accessFailures.code_wrong);

  return scope.transact(async (scope) => {
    const { count } = await scope.db.linkCode.deleteMany({ where: { linkId, codeHash: stored.codeHash } });
    if (count === 0) throw new Refusal(accessFailures.code_wrong);
    const { rememberDays } = await getLinkSettings(scope);
    const lifetime = remember ? { days: rememberDays } : { hours: UNREMEMBERED_HOURS };
    const expiresAt = DateTime.now().plus(lifetime).toJSDate();
    const token = createToken();
    await scope.db.confirmedBrowser.create({
      data: { tokenHash: hashToken(token), workspaceId, linkId, linkHash, expiresAt },
    });
    await recordAudit(scope, 'link.confirmed', linkId, { by: kind });
    return { token, expiresAt };
  });
}

/** Ends the confirmation of the browser that sent this token. */
export async function forgetBrowser({ db }: Scope, token: string): Promise<void> {
  await db.confirmedBrowser.deleteMany({ where: { tokenHash: hashToken(token) } });
}
