import type { InvitationText } from '@postern/contract/invitations';
import type { Sender } from '@postern/contract/portal';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Mail, Mailbox, Mailer } from '../../../platform/mail/mailer.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';

export function mailFrom(
  mailer: Mailer,
  sender: Sender,
  to: Mailbox,
  { subject, text }: InvitationText,
): Mail {
  return {
    from: { name: sender.workspaceName, address: mailer.defaultSender ?? sender.contactEmail },
    to,
    replyTo: sender.contactEmail ? { name: sender.contactName, address: sender.contactEmail } : undefined,
    subject,
    text,
  };
}

export async function addressOnRecord({ db }: Scope, link: Link): Promise<string | null> {
  if (!link.candidateId) return link.contactEmail;
  return (await db.candidate.findUnique({ where: { id: link.candidateId } }))?.email ?? null;
}

export interface Postbox {
  sender: Sender;
  address: string;
  send(letter: InvitationText, beforeHandOver?: () => Promise<void>): Promise<void>;
}

/** Null without a mail server, an address to send from, or one on record. */
export async function postboxOf(
  scope: Scope,
  mailer: Mailer | undefined,
  link: Link,
): Promise<Postbox | null> {
  const address = mailer && (await addressOnRecord(scope, link));
  if (!mailer || !address) return null;
  const { sender, recipientName } = await describeCorrespondents(scope, link);
  if (!mailer.defaultSender && !sender.contactEmail) return null;
  const to = { name: link.contactName || recipientName, address };
  return {
    sender,
    address,
    send: (letter, beforeHandOver) => mailer.send(mailFrom(mailer, sender, to, letter), beforeHandOver),
  };
}
