import { type AuditChoices, NO_ACTOR } from '@postern/contract/audit';
import type { Language } from '@postern/contract/common';
import type { AuditLog } from './audit-log.ts';
import { predicateOf } from './sentences.ts';

// Steps through the column's index from one value to the next. DISTINCT would read every row.
async function distinct({ scope }: AuditLog, column: 'actorId' | 'action'): Promise<string[]> {
  const values: string[] = [];
  for (;;) {
    const next = await scope.db.auditEntry.findFirst({
      where: { workspaceId: scope.workspaceId, [column]: { gt: values.at(-1) ?? '' } },
      orderBy: [{ workspaceId: 'asc' }, { [column]: 'asc' }],
    });
    if (!next?.[column]) return values;
    values.push(next[column]);
  }
}

export async function listChoices(log: AuditLog, language: Language): Promise<AuditChoices> {
  const [actorIds, actions] = await Promise.all([distinct(log, 'actorId'), distinct(log, 'action')]);
  const users = await log.findUsers(actorIds);
  return {
    actors: [
      ...users.map(({ id, name }) => ({ value: id, label: name })),
      { value: NO_ACTOR, label: 'Postern' },
    ],
    actions: actions.map((value) => ({
      value,
      label: predicateOf(log.scope.features, value, language, () => '…'),
    })),
  };
}
