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
    const { id } = await scope.db.engagement.create({
      data: { ...input, workspaceId: scope.workspaceId, language },
    });
    await recordAudit(scope, 'engagement.created', id);
    return { id };
  });
}
