import { ssoFailures } from '@postern/contract/sso';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from '../auth/browser.ts';
import { type Started, startSession } from '../auth/start-session.ts';
import { hasFactor } from '../auth/way-in.ts';
import { acceptInvitation } from '../members/accept-invitation.ts';
import { matchPerson } from './match-person.ts';
import type { Person } from './read-person.ts';

interface Arrival {
  browser: Browser;
  invitation: string | undefined;
  /** The provider was asked to check them even if it remembers. */
  isAfresh: boolean;
}

export function signInPerson(
  scope: InstallationScope,
  person: Person,
  { browser, invitation, isAfresh }: Arrival,
): Promise<Started & { workspaceId: string | null }> {
  return scope.transact(async (scope) => {
    const { id, disabledAt } = await matchPerson(scope, person, invitation);
    if (disabledAt) throw new Refusal(ssoFailures.sso_disabled);
    const hasOwnFactor = await hasFactor(scope, id);
    // The factor may be that of somebody who registered the address, so the invitation waits until it is given.
    const joined =
      invitation === undefined || hasOwnFactor ? null : await acceptInvitation(scope, id, invitation);
    const started = await startSession(scope, id, {
      method: 'sso',
      browser,
      // A factor set up here is always asked for, or the mailbox and a new account at the provider would get round it.
      hasSecondFactor: person.hasSecondFactor && !hasOwnFactor,
      // A provider that merely remembers the browser does not show who is sitting at it.
      provenAt: person.checkedAt ?? (isAfresh ? new Date() : null),
    });
    return { ...started, workspaceId: joined?.workspaceId ?? null };
  });
}
