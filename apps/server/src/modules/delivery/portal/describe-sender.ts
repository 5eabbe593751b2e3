import { commonFailures } from '@postern/contract/errors';
import type { Sender } from '@postern/contract/portal';
import type { Link } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { Refusal } from '../../../platform/refusal.ts';

export interface Correspondents {
  /** Its language is the reader's. */
  sender: Sender;
  recipientName: string;
  engagement: { title: string; companyName: string };
}

const CORRESPONDENTS = defineQuery<keyof Subject, Correspondents>(
  'correspondents',
  ['engagementId', 'candidateId'],
  `SELECT json_build_object(
       'workspaceId', w.id, 'workspaceName', w.name, 'contactName', w."contactName",
       'contactEmail', w."contactEmail", 'timeZone', w."timeZone", 'language', coalesce(c.language, e.language)
     ) AS sender,
     coalesce(c.name, e."companyName") AS "recipientName",
     json_build_object('title', e.title, 'companyName', e."companyName") AS engagement
   FROM "Engagement" e JOIN "Workspace" w ON w.id = e."workspaceId"
     LEFT JOIN LATERAL (SELECT * FROM "Candidate" WHERE id = asked."candidateId" LIMIT 1) c ON true
   WHERE e.id = asked."engagementId" AND w.id = asked."workspaceId"
     AND (asked."candidateId" IS NULL OR c."engagementId" = e.id)`,
);

export async function describeCorrespondents(scope: Scope, reader: Subject): Promise<Correspondents> {
  const [found] = await scope.ask(CORRESPONDENTS, reader);
  if (!found) throw new Refusal(commonFailures.not_found);
  const { sender, recipientName, engagement } = found;
  return { sender, recipientName, engagement };
}

/** Whom to ask, and nothing about the recipient. */
export async function describeExpiry(scope: Scope, link: Link): Promise<Sender & { expiredAt?: string }> {
  const { sender } = await describeCorrespondents(scope, link);
  return { ...sender, expiredAt: link.expiresAt?.toISOString() };
}
