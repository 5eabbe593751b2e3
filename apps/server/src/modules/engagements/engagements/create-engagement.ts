import type { CreateEngagementInput } from '@postern/contract/engagements';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getWorkspace } from '../../identity/index.ts';

export function createEngagement(
  scope: Scope,
  input: Omit<CreateEngagementInput, 'workspaceId'>,
): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const language = input.language ?? (await getWorkspace(scope)).language;
    const { externalId } = input;
    // Of two calls with one outside id, the second waits here for the first, and then inserts nothing.
    const [created] = await scope.db.engagement.createManyAndReturn({
      data: { ...input, workspaceId: scope.workspaceId, language },
      skipDuplicates: Boolean(externalId),
      select: { id: true },
    });
    if (!created)
      return scope.db.engagement.findFirstOrThrow({ where: { externalId }, select: { id: true } });
    await recordAudit(scope, 'engagement.created', created.id);
    return created;
  });
}
