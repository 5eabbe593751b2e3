import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

/**
 * The one rule, as SQL for the ids of the asked engagement's candidates of whom nothing may reach the company:
 * those who have not answered where consent is asked for, and those who withdrew, even if it is asked for no more.
 */
export const WITHHELD = `SELECT c.id FROM "Briefing" b JOIN "Candidate" c USING ("workspaceId", "engagementId")
  WHERE b."workspaceId" = asked."workspaceId" AND b."engagementId" = asked."engagementId" AND NOT coalesce(
    (SELECT "isGiven" FROM "Consent" WHERE "candidateId" = c.id ORDER BY position DESC LIMIT 1),
    NOT b."asksConsent"
  )`;

const IDS = defineQuery<'engagementId', { id: string }>('withheld', ['engagementId'], WITHHELD);

/** Ask whenever something is shown to the company. Nothing is cut from what is stored, since consent may follow. */
export async function withheldFromCompany(scope: Scope, engagementId: string): Promise<string[]> {
  return (await scope.ask(IDS, { engagementId })).map(({ id }) => id);
}
