import type { Colleague } from '@postern/contract/approvals';
import { atOrAbove, inForce } from '../../../platform/access/inheritance.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

const LAST_EDITOR = defineQuery<'engagementId' | 'candidateId', { actorId: string }>(
  'last-editor',
  ['engagementId', 'candidateId'],
  `SELECT a."actorId" FROM "Candidate" c
   JOIN "AuditEntry" a ON a."workspaceId" = c."workspaceId" AND a."targetId" = c.id
   JOIN "User" u ON u.id = a."actorId" AND u.kind = 'staff'
   WHERE c."workspaceId" = asked."workspaceId" AND c."engagementId" = asked."engagementId"
     AND c.id = coalesce(asked."candidateId", c.id)
     AND a.action IN ('candidate.result_drafted', 'candidate.result_agreed', 'candidate.texts_written')
   ORDER BY a."createdAt" DESC, a.id DESC LIMIT 1`,
);

/** The person who last changed a result or its texts in this report. They are its author, whoever asks for approval. */
export async function findLastEditor(scope: Scope, subject: Subject): Promise<string | undefined> {
  return (await scope.ask(LAST_EDITOR, subject))[0]?.actorId;
}

/** The people other than `authorId` who may write there. A service is no pair of eyes. */
export function listColleagues(
  { db, workspaceId }: Scope,
  subject: Subject,
  authorId: string | null,
): Promise<Colleague[]> {
  return db.permission
    .findMany({
      where: {
        ...atOrAbove({ workspaceId, ...subject }),
        ...inForce(),
        level: { in: ['write', 'admin'] },
        userId: { not: authorId ?? '' },
        user: { kind: 'staff', disabledAt: null },
      },
      distinct: 'userId',
      select: { user: { select: { id: true, name: true } } },
      orderBy: { user: { name: 'asc' } },
    })
    .then((grants) => grants.map(({ user }) => user));
}

/** Those who can approve this report if `authorId` asks for it. */
export async function listReviewers(
  scope: Scope,
  subject: Subject,
  authorId: string | null,
): Promise<Colleague[]> {
  const editorId = await findLastEditor(scope, subject);
  return (await listColleagues(scope, subject, authorId)).filter(({ id }) => id !== editorId);
}

export async function isReviewer(
  scope: Scope,
  subject: Subject,
  { authorId, reviewerId }: { authorId: string | null; reviewerId: string | null },
): Promise<boolean> {
  return (await listReviewers(scope, subject, authorId)).some(({ id }) => id === reviewerId);
}
