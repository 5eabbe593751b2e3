import { type TextBlockFields, textFailures, type UpdateTextBlockInput } from '@postern/contract/texts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { isDatabaseError } from '../../../platform/db/errors.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { competencyKeyOf } from './load-drafts.ts';

function explainDuplicate(error: unknown): never {
  throw isDatabaseError(error, 'duplicate') ? new Refusal(textFailures.text_block_exists) : error;
}

export function createTextBlock(scope: Scope, fields: TextBlockFields): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    const data = { ...fields, workspaceId, competencyKey: competencyKeyOf(fields.competency) };
    const { id } = await db.textBlock.create({ data }).catch(explainDuplicate);
    await recordAudit(scope, 'workspace.text_block_saved', workspaceId, { textBlockId: id });
    return { id };
  });
}

export function updateTextBlock(
  scope: Scope,
  { textBlockId: id, version, ...changes }: UpdateTextBlockInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await scope.lock('TextBlock', { id });
    const stored = await db.textBlock.findUniqueOrThrow({ where: { id } });
    const competencyKey = competencyKeyOf(changes.competency ?? stored.competency);
    const data = { ...changes, competencyKey, version: nextVersion(stored, version) };
    await db.textBlock.update({ where: { id }, data }).catch(explainDuplicate);
    await recordAudit(scope, 'workspace.text_block_saved', workspaceId, { textBlockId: id });
  });
}

export function deleteTextBlock(scope: Scope, id: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.textBlock.delete({ where: { id } });
    await recordAudit(scope, 'workspace.text_block_deleted', scope.workspaceId, { textBlockId: id });
  });
}
