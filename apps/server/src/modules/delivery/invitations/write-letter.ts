import type { InvitationText } from '@postern/contract/invitations';
import type { Sender } from '@postern/contract/portal';
import { DateTime } from 'luxon';
import type { Scope } from '../../../platform/db/scope.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';
import type { Recipient } from './recipients.ts';
import { TEXTS } from './texts.ts';

const LOCALES = { en: 'en-GB', de: 'de-DE' };

/** An expiry is a midnight, unless a program gave an instant or the workspace's time zone has changed. */
function describeEnd(expiresAt: Date, { language, timeZone }: Sender): string {
  const end = DateTime.fromJSDate(expiresAt, { zone: timeZone }).setLocale(LOCALES[language]);
  const t = TEXTS[language];
  return end.equals(end.startOf('day'))
    ? t.until(end.minus(1).toLocaleString({ dateStyle: 'long' }), timeZone)
    : t.untilMinute(end.toLocaleString({ dateStyle: 'long', timeStyle: 'short' }), timeZone);
}

/** In the recipient's language, and in plain text, so that no name can become markup. */
export async function writeLetter(
  scope: Scope,
  recipient: Recipient,
  url: string,
  expiresAt: Date | null,
): Promise<InvitationText & { sender: Sender }> {
  const { sender, engagement } = await describeCorrespondents(scope, recipient);
  const { language, workspaceName, contactName, contactEmail } = sender;
  const t = TEXTS[language];
  const audience = recipient.candidateId ? 'candidate' : 'company';
  const paragraphs = [
    [t.greeting(recipient.candidateId ? recipient.name : (recipient.link?.contactName ?? ''))],
    [t.lead[audience](workspaceName, engagement.title, engagement.companyName)],
    [url],
    [t.personal, expiresAt && describeEnd(expiresAt, sender), recipient.holdsLink && t.replaces],
    [t.closing, contactName, workspaceName, contactEmail],
  ];
  return {
    sender,
    subject: t.subject[audience](workspaceName, engagement.title),
    text: paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n'),
  };
}
