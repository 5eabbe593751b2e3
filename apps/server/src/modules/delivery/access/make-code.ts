import { randomInt } from 'node:crypto';
import {
  accessFailures,
  CODE_DIGITS,
  CODE_MINUTES,
  PASSCODE_DAYS,
  PASSCODE_DIGITS,
} from '@postern/contract/access';
import { DateTime } from 'luxon';
import type { Link, LinkCodeKind } from '../../../generated/prisma/client.ts';
import { hashPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { postboxOf } from './mail-to-holder.ts';
import { TEXTS } from './texts.ts';

const LIFETIMES = { mailed: { minutes: CODE_MINUTES }, passcode: { days: PASSCODE_DAYS } };

function randomDigits(count: number): string {
  return String(randomInt(10 ** count)).padStart(count, '0');
}

/** Ends the link's earlier code of this kind. So few digits need a slow hash. */
async function storeCode(
  { db, workspaceId }: Scope,
  link: Link,
  kind: LinkCodeKind,
  code: string,
): Promise<void> {
  const key = { linkId: link.id, kind };
  const expiresAt = DateTime.now().plus(LIFETIMES[kind]).toJSDate();
  const data = { linkHash: link.tokenHash, codeHash: await hashPassword(code), tries: 0, expiresAt };
  await db.linkCode.upsert({
    where: { linkId_kind: key },
    create: { workspaceId, ...key, ...data },
    update: data,
  });
}

/** The code works from the moment at which its mail leaves. */
export async function mailCode(scope: Scope, mailer: Mailer | undefined, link: Link): Promise<void> {
  if (!link.requireCode) throw new Refusal(accessFailures.code_not_needed);
  const postbox = await postboxOf(scope, mailer, link);
  if (!postbox) throw new Refusal(accessFailures.code_not_mailable);
  const { language, workspaceName } = postbox.sender;
  const code = randomDigits(CODE_DIGITS);
  try {
    await postbox.send(TEXTS[language].code(workspaceName, code), () =>
      storeCode(scope, link, 'mailed', code),
    );
  } catch (error) {
    if (!(error instanceof MailError)) throw error;
    if (error.problem !== 'unconfirmed') throw new Refusal(accessFailures.code_not_sent);
  }
}

/** For staff to hand over by another way than the link. */
export function makePasscode(scope: Scope, linkId: string): Promise<{ passcode: string }> {
  return scope.transact(async (scope) => {
    const link = await scope.db.link.findUniqueOrThrow({ where: { id: linkId } });
    if (!link.requireCode) throw new Refusal(accessFailures.code_not_needed);
    const digits = randomDigits(PASSCODE_DIGITS);
    await storeCode(scope, link, 'passcode', digits);
    await recordAudit(scope, 'link.passcode_made', linkId);
    return { passcode: digits.replace(/(\d{4})(?=\d)/g, '$1 ') };
  });
}

/** Makes or changes a link, and adds a passcode if it then requires a code that cannot be mailed. */
export function withPasscode<Changed extends { id: string }>(
  scope: Scope,
  mailer: Mailer | undefined,
  change: (scope: Scope) => Promise<Changed>,
): Promise<Changed & { passcode?: string }> {
  return scope.transact(async (scope) => {
    const changed = await change(scope);
    const link = await scope.db.link.findUniqueOrThrow({ where: { id: changed.id } });
    if (!link.requireCode || (await postboxOf(scope, mailer, link))) return changed;
    return { ...changed, ...(await makePasscode(scope, link.id)) };
  });
}
