import type { ChooseReadMailsInput } from '@postern/contract/read-mails';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function wantsReadMails({ db }: Scope, userId: string, engagementId: string): Promise<boolean> {
  return (await db.readWatch.count({ where: { engagementId, userId } })) > 0;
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
