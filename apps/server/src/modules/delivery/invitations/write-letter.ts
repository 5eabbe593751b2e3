import type { InvitationText } from '@postern/contract/invitations';
import type { MailKind } from '@postern/contract/mail-wording';
import type { Sender } from '@postern/contract/portal';
import { DateTime } from 'luxon';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { wordMail } from '../../identity/index.ts';
import { getLinkSettings, requiresCodeByDefault } from '../access/settings.ts';
import { briefedCandidates } from '../briefing/briefed.ts';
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

type Letter = InvitationText & { sender: Sender };
type Paragraph = (string | false | null | undefined)[];

/** In the recipient's language, and in plain text, so that no name can become markup. */
async function frame(
  scope: Scope,
  reader: Subject & { contactName: string },
  kind: MailKind,
  middle: (sender: Sender) => Paragraph[],
): Promise<Letter> {
  const { sender, engagement, recipientName } = await describeCorrespondents(scope, reader);
  const { subject, greeting, opening, closing } = await wordMail(scope, kind, sender.language, {
    name: reader.candidateId ? recipientName : reader.contactName,
    firm: sender.workspaceName,
    title: engagement.title,
    company: engagement.companyName,
    contact: sender.contactName,
    email: sender.contactEmail,
  });
  const paragraphs = [[greeting], [opening], ...middle(sender), [closing]];
  return {
    sender,
    subject,
    text: paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n'),
  };
}

/** The mail that brings a link: to a report or, before the day, to the briefing. */
export async function writeLetter(
  scope: Scope,
  recipient: Recipient,
  url: string,
  expiresAt: Date | null,
): Promise<Letter> {
  const { link, candidateId, holdsLink } = recipient;
  const audience = candidateId ? 'candidate' : 'company';
  const isBriefing = candidateId && (await briefedCandidates(scope, recipient)).has(candidateId);
  const needsCode = link?.requireCode ?? requiresCodeByDefault(await getLinkSettings(scope), audience);
  const reader = { ...recipient, contactName: link?.contactName ?? '' };
  return frame(scope, reader, isBriefing ? 'briefing' : audience, (sender) => {
    const t = TEXTS[sender.language];
    return [
      [url],
      [
        needsCode ? t.withCode : t.personal,
        expiresAt && describeEnd(expiresAt, sender),
        holdsLink && t.replaces,
      ],
    ];
  });
}

/** It holds no link, since only the hash of theirs is known. Without `publicUrl`, a lost one is not offered. */
export async function writeNotice(scope: Scope, link: Link, publicUrl: string | undefined): Promise<Letter> {
  const { allowsLostLink } = await getLinkSettings(scope);
  return frame(scope, link, `${link.audience}News`, ({ language }) => {
    const t = TEXTS[language];
    return [[t.sameLink, allowsLostLink && publicUrl && t.lostLink(`${publicUrl}/portal/lost`)]];
  });
}
