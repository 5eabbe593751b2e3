import type { Language } from '@postern/contract/common';
import { MAILED_RESET_MINUTES, type RequestResetInput, resetFailures } from '@postern/contract/resets';
import { createToken, hashToken } from '@postern/guards';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { objectionTo } from '../auth/way-in.ts';
import { resetUrl } from './reset-links.ts';

// As long as a link lasts, so that whoever is refused another has a working one in their mailbox.
const PER_MAILBOX = { limit: 3, windowMs: MAILED_RESET_MINUTES * MINUTE_MS };

const MAIL: Record<Language, (url: string) => { subject: string; text: string }> = {
  en: (url) => ({
    subject: 'Choose a new password for Postern',
    text: `Somebody asked to reset the password of your Postern account. This link lets you choose a new one. It works once, for ${MAILED_RESET_MINUTES} minutes.\n\n${url}\n\nIf that was not you, ignore this mail. Your password stays as it is.`,
  }),
  de: (url) => ({
    subject: 'Neues Passwort für Postern wählen',
    text: `Jemand möchte das Passwort Ihres Postern-Kontos zurücksetzen. Mit diesem Link wählen Sie ein neues. Er gilt einmal und für ${MAILED_RESET_MINUTES} Minuten.\n\n${url}\n\nWenn Sie das nicht waren, ignorieren Sie diese E-Mail. Ihr Passwort bleibt, wie es ist.`,
  }),
};

/** Never an address that a workspace's admin chooses, since a bounce would bring them the link. */
async function senderAddress({ db }: InstallationScope, mailer: Mailer): Promise<string> {
  if (mailer.defaultSender) return mailer.defaultSender;
  const owner = await db.user.findFirst({
    where: { isOwner: true, disabledAt: null },
    orderBy: { id: 'asc' },
  });
  return owner?.email ?? '';
}

async function mailReset(
  scope: InstallationScope,
  { limiter, publicUrl }: Services,
  mailer: Mailer,
  { email, language }: RequestResetInput,
): Promise<void> {
  const user = await scope.db.user.findUnique({ where: { email } });
  if (!user || (await objectionTo(scope, user, 'reset'))) return;
  // A mailbox must not become a way around the provider that vouches for its user.
  const isVouchedFor = user.firebaseUid || (await scope.db.ssoIdentity.count({ where: { userId: user.id } }));
  if (isVouchedFor && !user.passwordHash) return;
  if (!(await limiter.check(`reset-mail:${user.id}`, PER_MAILBOX)).allowed) return;

  const token = createToken();
  const from = { name: 'Postern', address: await senderAddress(scope, mailer) };
  await mailer.send(
    { from, to: { name: '', address: email }, ...MAIL[language](resetUrl(publicUrl, token)) },
    () =>
      scope.transact(async (scope) => {
        const expiresAt = new Date(Date.now() + MAILED_RESET_MINUTES * MINUTE_MS);
        const row = { tokenHash: hashToken(token), userId: user.id, email, expiresAt };
        await scope.db.userReset.createMany({ data: row, skipDuplicates: true });
        await recordAudit(scope, 'user.reset_mailed', user.id);
      }),
  );
}

/** Answers before it looks anybody up, so that neither the answer nor its timing says who has an account. */
export function requestReset(scope: InstallationScope, services: Services, input: RequestResetInput): void {
  if (!services.mailer) throw new Refusal(resetFailures.reset_needs_mail);
  mailReset(scope, services, services.mailer, input).catch((error: unknown) => {
    // A mail server's words may quote the address.
    const cause = error instanceof MailError ? { problem: error.problem } : { err: error };
    services.log.warn(cause, 'A link to reset a password could not be mailed');
  });
}
