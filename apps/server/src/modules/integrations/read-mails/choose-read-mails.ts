import type { ChooseReadMailsInput, ReadMailChoice } from '@postern/contract/read-mails';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';

export async function getReadMailChoice(
  { db }: Scope,
  mailer: Mailer | undefined,
  watch: { userId: string; engagementId: string },
): Promise<ReadMailChoice> {
  const sender = mailer && (mailer.defaultSender ?? (await db.workspace.findFirstOrThrow()).contactEmail);
  return { isOn: (await db.readWatch.count({ where: watch })) > 0, canMail: Boolean(sender) };
}

export function chooseReadMails(
  scope: Scope,
  userId: string,
  { engagementId, isOn }: ChooseReadMailsInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    if (isOn)
      await db.readWatch.createMany({ data: { workspaceId, engagementId, userId }, skipDuplicates: true });
    else await db.readWatch.deleteMany({ where: { engagementId, userId } });
    await recordAudit(scope, isOn ? 'engagement.read_mails_on' : 'engagement.read_mails_off', engagementId);
  });
}
