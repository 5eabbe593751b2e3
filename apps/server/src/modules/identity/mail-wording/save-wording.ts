import { type SaveWordingInput, WORDING_PARTS } from '@postern/contract/mail-wording';
import { STANDARD_WORDING } from '@postern/contract/standard-wording';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const UNWRITTEN = { subject: '', greeting: '', opening: '', closing: '', version: 0 };

export function saveWording(scope: Scope, input: SaveWordingInput): Promise<void> {
  const { kind, language } = input;
  const standard = STANDARD_WORDING[language][kind];
  const changes = WORDING_PARTS.map((part) => [part, input[part] === standard[part] ? '' : input[part]]);
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    const where = { workspaceId, kind, language };
    await db.mailWording.createMany({ data: { ...where, ...UNWRITTEN }, skipDuplicates: true });
    await scope.lock('MailWording', where);
    const version = nextVersion(await db.mailWording.findFirstOrThrow({ where }), input.version);
    await db.mailWording.updateMany({ where, data: { ...Object.fromEntries(changes), version } });
    await recordAudit(scope, 'workspace.mail_worded', workspaceId, { kind, language });
  });
}
