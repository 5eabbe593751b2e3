import { randomInt } from 'node:crypto';
import type { CreateAccountInput } from '@postern/contract/accounts';
import { UID_ALPHABET } from '@postern/contract/uid';
import { hashPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { appendEntry } from '../credits/append-entry.ts';
import { searchTermsOf } from './search-terms.ts';

function randomGroup(): string {
  return Array.from({ length: 4 }, () => UID_ALPHABET[randomInt(UID_ALPHABET.length)]).join('');
}

export async function createAccount(
  scope: Scope,
  { name, email, password, credits, externalId }: CreateAccountInput,
): Promise<{ uid: string }> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  const uid = `PSTN-${randomGroup()}-${randomGroup()}-${randomGroup()}`;
  const searchTerms = searchTermsOf({ uid, name, email });

  return scope.transact(async (scope) => {
    // Of two calls with one outside id, the second waits here for the first, and then grants no credits.
    const { count } = await scope.db.account.createMany({
      data: { workspaceId: scope.workspaceId, uid, name, email, passwordHash, searchTerms, externalId },
      skipDuplicates: Boolean(externalId),
    });
    if (count === 0)
      return scope.db.account.findFirstOrThrow({ where: { externalId }, select: { uid: true } });
    if (credits > 0) await appendEntry(scope, { uid, kind: 'top_up', amount: credits });
    await recordAudit(scope, 'account.created', uid, { amount: credits });
    return { uid };
  });
}
