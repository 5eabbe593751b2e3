import type { Audience } from '@postern/contract/common';
import type { Link } from '../../../generated/prisma/client.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

/** A link, as the token that was sent holds it. */
export interface HeldLink extends Link {
  /** The token is that of a browser which has given a code. */
  confirmed: boolean;
  /** The token was mailed for a lost link, and has not taken its place yet. */
  isRenewal: boolean;
  /** The candidate, the company's contact, or else the company. */
  readerName: string;
}

function standingIn(table: string): string {
  return `FROM "${table}" t, LATERAL (SELECT * FROM "Link" WHERE "tokenHash" = t."linkHash" LIMIT 1) l
    WHERE t."tokenHash" = asked."tokenHash" AND t."expiresAt" > now()`;
}

const LINK = defineQuery<'tokenHash', HeldLink>(
  'link',
  ['tokenHash'],
  `SELECT held.*, coalesce(
       (SELECT name FROM "Candidate" WHERE id = held."candidateId"),
       nullif(held."contactName", ''),
       (SELECT "companyName" FROM "Engagement" WHERE id = held."engagementId")
     ) AS "readerName"
   FROM (
     SELECT *, false AS confirmed, false AS "isRenewal" FROM "Link" WHERE "tokenHash" = asked."tokenHash"
     UNION ALL SELECT l.*, true, false ${standingIn('ConfirmedBrowser')}
     UNION ALL SELECT l.*, false, true ${standingIn('LinkRenewal')}
     LIMIT 1
   ) held`,
);

export async function findLink(
  scope: InstallationScope,
  tokenHash: string,
  audience: Audience | undefined,
): Promise<HeldLink | undefined> {
  return (await scope.ask(LINK, { tokenHash })).find((link) => !audience || link.audience === audience);
}
