import type { Language } from '@postern/contract/common';
import type { RequestPasswordLinkInput } from '@postern/contract/customers';
import { parseUid } from '@postern/contract/uid';
import { createToken, hashToken } from '@postern/guards';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import type { Services } from '../../../platform/services.ts';
import { getWorkspace } from '../../identity/index.ts';
import { lockAccount } from '../accounts/lock-account.ts';

type Surroundings = Pick<Services, 'mailer' | 'limiter' | 'publicUrl' | 'log'>;

const LIFE_MS: number = 60 * MINUTE_MS;
/** Counted over a link's life, so whoever uses them up leaves the customer a link that works. */
const MAILS = { limit: 3, windowMs: LIFE_MS };

const TEXTS: Record<Language, (firm: string, url: string) => [subject: string, ...paragraphs: string[]]> = {
  en: (firm, url) => [
    `A new password for the customer portal of ${firm}`,
    'Open this link to choose a new password:',
    url,
    'It works once, for an hour, and replaces any earlier link. If you did not ask for it, do nothing: your password stays as it is.',
  ],
  de: (firm, url) => [
    `Ein neues Passwort für das Kundenportal von ${firm}`,
    'Über diesen Link wählen Sie ein neues Passwort:',
    url,
    'Er gilt einmal, eine Stunde lang, und ersetzt frühere Links. Wenn Sie ihn nicht angefordert haben, tun Sie nichts: Ihr Passwort bleibt, wie es ist.',
  ],
};

async function mailLink(
  installation: InstallationScope,
  { mailer, limiter, publicUrl }: Surroundings,
  input: RequestPasswordLinkInput,
): Promise<void> {
  const uid = parseUid(input.uid);
  if (!uid || !mailer) return;
  const account = await installation.db.account.findUnique({ where: { uid, status: 'active' } });
  if (!account?.email || !(await limiter.check(`customer-reset:${uid}`, MAILS)).allowed) return;

  const { workspaceId, name, email } = account;
  const scope = installation.within(workspaceId);
  const firm = await getWorkspace(scope);
  const token = createToken();
  const [subject, ...paragraphs] = TEXTS[input.language ?? firm.language](
    firm.name,
    `${publicUrl}/portal/customer/password#${token}`,
  );
  const mail = {
    from: { name: firm.name, address: mailer.defaultSender ?? firm.contactEmail },
    to: { name, address: email },
    subject,
    text: [...paragraphs, firm.name].join('\n\n'),
  };
  await mailer.send(mail, () =>
    scope.transact(async (scope) => {
      const current = await lockAccount(scope, uid);
      if (current.email !== email || current.status !== 'active')
        throw new Error('The account has changed meanwhile');
      const link = { tokenHash: hashToken(token), expiresAt: new Date(Date.now() + LIFE_MS), isMailed: true };
      await scope.db.passwordReset.upsert({
        where: { uid },
        create: { workspaceId, uid, ...link },
        update: link,
      });
      await recordAudit(scope, 'account.reset_link_issued', uid);
    }),
  );
}

/** Answers before it looks, so that neither the answer nor its timing tells whether the account exists. */
export function requestPasswordLink(
  installation: InstallationScope,
  surroundings: Surroundings,
  input: RequestPasswordLinkInput,
): { sendsMail: boolean } {
  mailLink(installation, surroundings, input).catch((err: unknown) =>
    // A mail server's words may quote the address.
    surroundings.log.warn(
      err instanceof MailError ? { problem: err.problem } : { err },
      "A customer's password link was not mailed",
    ),
  );
  return { sendsMail: surroundings.mailer !== undefined };
}
