import type { Language } from '@postern/contract/common';
import { memberInvitationRef } from '@postern/contract/members';
import { createToken, hashToken } from '@postern/guards';
import { DateTime } from 'luxon';
import type { MemberMail } from '../../../generated/prisma/client.ts';
import { byKey, rowLocator } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob, type JobContext } from '../../../platform/jobs/define-job.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import { getWorkspace } from '../workspaces/get-workspace.ts';

export const MEMBER_INVITATION = byKey('memberInvitationId', rowLocator('MemberInvitation', 'candidate'));

type Facts = Record<'firm' | 'sender' | 'url' | 'until', string>;

// It names no engagement or candidate, since the address may be mistyped.
const MAIL: Record<Language, (facts: Facts) => { subject: string; text: string }> = {
  en: ({ firm, sender, url, until }) => ({
    subject: `Join ${firm} on Postern`,
    text: `${sender} invites you to work with ${firm} on Postern. Open this link to join:\n\n${url}\n\nIt works once, until ${until}. Please do not forward it.`,
  }),
  de: ({ firm, sender, url, until }) => ({
    subject: `Einladung zu ${firm} in Postern`,
    text: `${sender} lädt Sie ein, in Postern bei ${firm} mitzuarbeiten. Mit diesem Link treten Sie bei:\n\n${url}\n\nEr gilt einmal, bis zum ${until}. Bitte leiten Sie ihn nicht weiter.`,
  }),
};
const LOCALES = { en: 'en-GB', de: 'de-DE' };

class Withdrawn extends Error {}

async function settle({ db }: Scope, id: string, mail: MemberMail): Promise<void> {
  await db.memberInvitation.updateMany({ where: { id, mail: 'queued' }, data: { mail } });
}

/** The mail gets a link of its own, which the inviting admin never sees. Using it proves the address. */
async function mailInvitation({ scope, publicUrl, mailer }: JobContext, id: string): Promise<void> {
  const row = await scope.db.memberInvitation.findFirst({ where: { id, mail: 'queued' } });
  if (!row || !mailer) return settle(scope, id, 'failed');
  const { name: firm, timeZone, language } = await getWorkspace(scope);
  const sender = await scope.db.user.findFirst({ where: { id: row.invitedById } });
  if (!sender) return settle(scope, id, 'failed');
  const token = createToken();
  const end = DateTime.fromJSDate(row.expiresAt, { zone: timeZone }).setLocale(LOCALES[language]);
  const mail = {
    from: { name: firm, address: mailer.defaultSender ?? sender.email ?? '' },
    to: { name: '', address: row.email },
    ...MAIL[language]({
      firm,
      sender: sender.name,
      url: `${publicUrl}/admin/join#${token}`,
      until: `${end.toLocaleString({ dateStyle: 'long', timeStyle: 'short' })} (${timeZone})`,
    }),
  };
  // Without MAIL_FROM a bounce would bring the admin this link, and so it proves nothing.
  const data = { mailedTokenHash: hashToken(token), provesAddress: mailer.defaultSender !== undefined };
  try {
    await mailer.send(mail, async () => {
      const { count } = await scope.db.memberInvitation.updateMany({ where: { id }, data });
      if (count === 0) throw new Withdrawn();
    });
  } catch (error) {
    if (error instanceof Withdrawn) return;
    if (!(error instanceof MailError) || error.isTemporary) throw error;
    if (error.problem !== 'unconfirmed') return settle(scope, id, 'failed');
  }
  await settle(scope, id, 'sent');
}

export const memberMailJob = defineJob({
  name: 'mail-member',
  payload: memberInvitationRef,
  level: 'admin',
  target: MEMBER_INVITATION,
  // Over ten minutes in all, which outlasts the usual greylisting.
  retries: 8,
  retryDelaySeconds: 3,
  timeoutSeconds: 15 * 60,
  run: (context, { memberInvitationId }) => mailInvitation(context, memberInvitationId),
  onGiveUp: (scope, { memberInvitationId }) => settle(scope, memberInvitationId, 'failed'),
});
