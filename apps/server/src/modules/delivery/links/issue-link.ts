import { type IssuedLink, type IssueLinkInput, linkFailures } from '@postern/contract/links';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { isDatabaseError } from '../../../platform/db/errors.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getLinkSettings, requiresCodeByDefault } from '../access/settings.ts';
import { mintLink } from './mint-link.ts';
import { resolveExpiry } from './resolve-expiry.ts';

export function contactKeyOf(contactName: string): string {
  return contactName.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** For a candidate, or without one for the engagement's company. */
export async function issueLink(
  scope: Scope,
  publicUrl: string,
  subject: Subject,
  { contactName = '', contactEmail, ...input }: Omit<IssueLinkInput, 'audience' | 'targetId'>,
): Promise<IssuedLink> {
  if (subject.candidateId && contactName) throw new Refusal(linkFailures.contact_needs_company);
  const audience = subject.candidateId ? 'candidate' : 'company';
  const targetId = subject.candidateId ?? subject.engagementId;
  const contact = { contactName, contactKey: contactKeyOf(contactName), contactEmail };
  const expiresAt = await resolveExpiry(scope, input.expiresAt);
  const requireCode = input.requireCode ?? requiresCodeByDefault(await getLinkSettings(scope), audience);
  const { url, tokenHash } = mintLink(publicUrl, audience);

  return scope.transact(async (scope) => {
    const { workspaceId } = scope;
    const { id } = await scope.db.link
      .create({
        data: { workspaceId, ...subject, audience, targetId, ...contact, tokenHash, requireCode, expiresAt },
      })
      .catch((error: unknown) => {
        throw isDatabaseError(error, 'duplicate') ? new Refusal(linkFailures.link_exists) : error;
      });
    await recordAudit(scope, 'link.issued', id, {
      audience,
      ...subject,
      expiresAt: expiresAt?.toISOString(),
    });
    return { id, url, expiresAt };
  });
}
