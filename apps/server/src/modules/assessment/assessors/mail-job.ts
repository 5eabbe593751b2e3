import { assignmentRef } from '@postern/contract/assessors';
import { createToken, hashToken } from '@postern/guards';
import { DateTime } from 'luxon';
import type { AssignmentMail } from '../../../generated/prisma/client.ts';
import { byKey, rowLocator } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob, type JobContext } from '../../../platform/jobs/define-job.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import { getWorkspace, wordMail } from '../../identity/index.ts';
import { notEnded } from './assignment-state.ts';
import { ABOUT_THE_LINK } from './mail-texts.ts';

export const ASSIGNMENT = byKey('assignmentId', rowLocator('Assignment', 'engagement'));

const LOCALES = { en: 'en-GB', de: 'de-DE' };

class NoLongerWanted extends Error {}

async function settle({ db }: Scope, id: string, mail: AssignmentMail): Promise<void> {
  await db.assignment.updateMany({ where: { id, mail: 'queued' }, data: { mail } });
}

/** The link is made here, since a job's payload must hold no secret. It replaces any earlier one. */
async function mailInvitation({ scope, publicUrl, mailer }: JobContext, id: string): Promise<void> {
  const waiting = () => ({ id, mail: 'queued' as const, tokenHash: { not: null }, ...notEnded() });
  const row = await scope.db.assignment.findFirst({ where: waiting(), include: { engagement: true } });
  if (!row || !mailer) return settle(scope, id, 'failed');
  const { name: firm, timeZone, contactName, contactEmail } = await getWorkspace(scope);
  const { title, companyName, language } = row.engagement;
  const token = createToken();
  const end = DateTime.fromJSDate(row.endsAt, { zone: timeZone }).minus(1).setLocale(LOCALES[language]);
  const { subject, greeting, opening, closing } = await wordMail(scope, 'assessor', language, {
    firm,
    title,
    name: row.name,
    company: companyName,
    contact: contactName,
    email: contactEmail,
  });
  const until = `${end.toLocaleString({ dateStyle: 'long', timeStyle: 'short' })} (${timeZone})`;
  const url = `${publicUrl}/admin/join#${token}`;
  const mail = {
    from: { name: firm, address: mailer.defaultSender ?? contactEmail },
    to: { name: row.name, address: row.email },
    replyTo: contactEmail ? { name: contactName, address: contactEmail } : undefined,
    subject,
    text: [greeting, opening, url, ABOUT_THE_LINK[language](until), closing].join('\n\n'),
  };
  try {
    await mailer.send(mail, async () => {
      const { count } = await scope.db.assignment.updateMany({
        where: waiting(),
        // Without MAIL_FROM a bounce would bring the workspace this link.
        data: { tokenHash: hashToken(token), provesAddress: mailer.defaultSender !== undefined },
      });
      if (count === 0) throw new NoLongerWanted();
    });
  } catch (error) {
    if (error instanceof NoLongerWanted) return settle(scope, id, 'failed');
    if (!(error instanceof MailError) || error.isTemporary) throw error;
    if (error.problem !== 'unconfirmed') return settle(scope, id, 'failed');
  }
  await settle(scope, id, 'sent');
}

export const assessorMailJob = defineJob({
  name: 'mail-assessor',
  payload: assignmentRef,
  level: 'admin',
  target: ASSIGNMENT,
  // Over ten minutes in all, which outlasts the usual greylisting.
  retries: 8,
  retryDelaySeconds: 3,
  timeoutSeconds: 15 * 60,
  run: (context, { assignmentId }) => mailInvitation(context, assignmentId),
  onGiveUp: (scope, { assignmentId }) => settle(scope, assignmentId, 'failed'),
});
