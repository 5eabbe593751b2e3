import type { CreateEngagementInput } from '@postern/contract/engagements';
import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { getWorkspace } from '../workspaces/get-workspace.ts';

export function createEngagement(
  scope: Scope,
  input: Omit<CreateEngagementInput, 'workspaceId'>,
): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const language = input.language ?? (await getWorkspace(scope)).language;
    const { id } = await scope.db.engagement.create({
      data: { ...input, workspaceId: scope.workspaceId, language },
    });
    await recordAudit(scope, 'engagement.created', id);
    return { id };
  });
}
