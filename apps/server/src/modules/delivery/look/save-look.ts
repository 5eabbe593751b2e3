import { hash } from 'node:crypto';
import { look, lookFailures, type SaveLookInput } from '@postern/contract/look';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { isUsablePng } from './check-picture.ts';
import { getLook } from './read-look.ts';

/** Changes the given fields. */
export async function saveLook(
  scope: Scope,
  { workspaceId, version: readVersion, ...changes }: SaveLookInput,
): Promise<{ version: number }> {
  if (changes.signatureImage && !(await isUsablePng(Buffer.from(changes.signatureImage, 'base64')))) {
    throw new Refusal(lookFailures.signature_unusable);
  }
  return scope.transact(async (scope) => {
    await scope.lock('Workspace', { id: workspaceId });
    const stored = await getLook(scope);
    const version = nextVersion(stored, readVersion);
    const { signatureImage, ...choices } = look.parse({ ...stored, ...changes });
    const signature = signatureImage ? Buffer.from(signatureImage, 'base64') : null;
    const data = { choices, signature, signatureId: signature && hash('sha256', signature), version };
    await scope.db.look.upsert({ where: { workspaceId }, create: { workspaceId, ...data }, update: data });
    await recordAudit(scope, 'workspace.look_changed', workspaceId, { fields: Object.keys(changes) });
    return { version };
  });
}
