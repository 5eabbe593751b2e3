import type { Scope } from '../../../platform/db/scope.ts';
import type { Named } from '../../../platform/feature.ts';
/** An open invitation is called by its address. An accepted one is gone, and is called after whoever accepted it. */
export async function nameInvitations({ db }: Scope, ids: string[]): Promise<Named[]> {
  const open = await db.memberInvitation.findMany({ where: { id: { in: ids } } });
  const accepted = await db.auditEntry.findMany({
    where: { targetId: { in: ids }, action: 'memberInvitation.accepted' },
  });
  const users = await db.user.findMany({
    where: { id: { in: accepted.flatMap(({ actorId }) => actorId ?? []) } },
  });
  return [
    ...open.map(({ id, email }) => ({ id, name: email })),
    ...accepted.flatMap(({ targetId, actorId }) =>
      users.filter(({ id }) => id === actorId).map(({ name }) => ({ id: targetId, name })),
    ),
  ];
}
