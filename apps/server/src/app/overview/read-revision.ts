import type { Scope } from '../../platform/db/scope.ts';
import { defineQuery } from '../../platform/db/shared-query.ts';
import { SOON } from './delivery-concerns.ts';

function nextExpiry(after: string): string {
  return `(SELECT min("expiresAt") FROM "Link" WHERE "engagementId" = asked."engagementId" AND "expiresAt" > ${after})`;
}

// A concern that reads a further table needs the trigger revise_engagement on it, or a line here.
const REVISION = defineQuery<'engagementId', { revision: string }>(
  'revision',
  ['engagementId'],
  `SELECT ROW(
     ARRAY(SELECT id FROM "Revision" WHERE "engagementId" = asked."engagementId" ORDER BY id),
     (SELECT name FROM "Workspace" WHERE id = asked."workspaceId"),
     (SELECT id FROM "Logo" WHERE "workspaceId" = asked."workspaceId"),
     (SELECT ROW(count(*), max("disabledAt")) FROM "User" WHERE "disabledAt" IS NOT NULL),
     (SELECT min("endsAt") FROM "Assignment" WHERE "engagementId" = asked."engagementId" AND "endsAt" > now()),
     ${nextExpiry('now()')},
     ${nextExpiry(SOON)}
   )::text AS revision`,
);

/** A text that changes whenever an engagement's concerns may have, also by the passing of time. */
export async function readRevision(scope: Scope, engagementId: string): Promise<string> {
  return (await scope.ask(REVISION, { engagementId })).map(({ revision }) => revision).join();
}
