import { matching } from '../db/paging.ts';
import type { WorkspaceClient } from '../db/workspace-client.ts';
import type { AuditLog } from './audit-log.ts';

type Named = { id: string; name: string };

const MAX_MATCHES_PER_KIND = 500;

async function namesInWorkspace(db: WorkspaceClient, ids: string[]): Promise<Named[]> {
  const where = { id: { in: ids } };
  const subject = {
    id: true,
    candidate: { select: { name: true } },
    engagement: { select: { title: true, companyName: true } },
  } as const;
  const [named, titled, addressed, notes, invitations, accounts] = await Promise.all([
    Promise.all([db.workspace.findMany({ where }), db.candidate.findMany({ where })]),
    Promise.all([
      db.engagement.findMany({ where }),
      db.document.findMany({ where }),
      db.offer.findMany({ where, select: { id: true, title: true } }),
    ]),
    Promise.all([
      db.link.findMany({ where, select: subject }),
      db.report.findMany({ where, select: subject }),
    ]),
    db.note.findMany({ where, select: subject }),
    db.memberInvitation.findMany({ where }),
    db.account.findMany({ where: { uid: { in: ids } } }),
  ]);
  return [
    ...named.flat(),
    ...titled.flat().map(({ id, title }) => ({ id, name: title })),
    ...addressed
      .flat()
      .map((row) => ({ id: row.id, name: row.candidate?.name ?? row.engagement.companyName })),
    ...notes.map((row) => ({ id: row.id, name: row.candidate?.name ?? row.engagement.title })),
    ...invitations.map(({ id, email }) => ({ id, name: email })),
    ...accounts.map(({ uid, name, erasedAt }) => ({ id: uid, name: erasedAt ? uid : name })),
  ];
}

/** What the ids are called today. Whatever has been deleted is missing. */
export async function findNames({ scope, users }: AuditLog, ids: string[]): Promise<Map<string, string>> {
  const people = await users.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } });
  const things = scope.workspaceId === null ? [] : await namesInWorkspace(scope.db, ids);
  return new Map([...people, ...things].map(({ id, name }) => [id, name]));
}

/** The ids of what has the text in its name, with the links, notes, documents and reports of such candidates. */
export async function findTargets({ scope }: AuditLog, search: string): Promise<string[]> {
  const few = { select: { id: true }, take: MAX_MATCHES_PER_KIND } as const;
  const found = [await scope.db.user.findMany({ where: matching(search, 'name', 'email'), ...few })];
  if (scope.workspaceId !== null) {
    const { db } = scope;
    const candidate = matching(search, 'name');
    const engagement = matching(search, 'title', 'companyName');
    const where = { OR: [{ candidate }, { candidateId: null, engagement }] };
    found.push(
      ...(await Promise.all([
        db.candidate.findMany({ where: candidate, ...few }),
        db.engagement.findMany({ where: engagement, ...few }),
        db.document.findMany({ where: { OR: [where, matching(search, 'title')] }, ...few }),
        db.link.findMany({ where, ...few }),
        db.note.findMany({ where, ...few }),
        db.report.findMany({ where, ...few }),
        db.account
          .findMany({ ...few, where: matching(search, 'name', 'uid'), select: { uid: true } })
          .then((accounts) => accounts.map(({ uid }) => ({ id: uid }))),
      ])),
    );
  }
  return [search, ...found.flat().map(({ id }) => id)];
}
