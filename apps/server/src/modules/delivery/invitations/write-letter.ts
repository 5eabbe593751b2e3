import type { InvitationText } from '@postern/contract/invitations';
import type { Sender } from '@postern/contract/portal';
import type { Scope } from '../../../platform/db/scope.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';
import type { Recipient } from './recipients.ts';
import { TEXTS } from './texts.ts';

const LOCALES = { en: 'en-GB', de: 'de-DE' };

/** In the recipient's language, and in plain text, so that no name can become markup. */
export async function writeLetter(
  scope: Scope,
  recipient: Recipient,
  url: string,
  expiresAt: Date | null,
): Promise<InvitationText & { sender: Sender }> {
  const { sender, engagement } = await describeCorrespondents(scope, recipient);
  const { language, timeZone, workspaceName, contactName, contactEmail } = sender;
  const t = TEXTS[language];
  const audience = recipient.candidateId ? 'candidate' : 'company';
  const day = new Intl.DateTimeFormat(LOCALES[language], { timeZone, dateStyle: 'long' });
  const paragraphs = [
    [t.greeting(recipient.candidateId ? recipient.name : (recipient.link?.contactName ?? ''))],
    [t.lead[audience](workspaceName, engagement.title, engagement.companyName)],
    [url],
    [
      t.personal,
      expiresAt && t.until(day.format(expiresAt.getTime() - 1), timeZone),
      recipient.holdsLink && t.replaces,
    ],
    [t.closing, contactName, workspaceName, contactEmail],
  ];
  return {
    sender,
    subject: t.subject[audience](workspaceName, engagement.title),
    text: paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n'),
  };
}
