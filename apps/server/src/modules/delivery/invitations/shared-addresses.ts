import type { AddressUse, CheckAddressInput } from '@postern/contract/invitations';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { targetIdOf } from '../reports/versions.ts';
import type { Recipient } from './recipients.ts';

/** Who else in the engagement has this address. It names nobody, as the caller may know only one candidate. */
export async function checkAddress(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
  { email }: CheckAddressInput,
): Promise<AddressUse> {
  const others = candidateId ? { not: candidateId } : undefined;
  const candidates = await db.candidate.count({ where: { engagementId, email, id: others } });
  const contacts =
    candidateId && (await db.link.count({ where: { targetId: engagementId, contactEmail: email } }));
  return { otherCandidate: candidates > 0, company: Boolean(contacts) };
}

/** The addresses to which more than one report would go. A company's contacts all read the same one. */
export function sharedAddresses(recipients: Recipient[]): Set<string | null> {
  const firstTargets = new Map<string, string>();
  const shared = new Set<string | null>();
  for (const recipient of recipients) {
    const { email } = recipient;
    if (!email) continue;
    if (!firstTargets.has(email)) firstTargets.set(email, targetIdOf(recipient));
    else if (firstTargets.get(email) !== targetIdOf(recipient)) shared.add(email);
  }
  return shared;
}
