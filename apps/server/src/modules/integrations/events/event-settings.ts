import {
  DEFAULT_LOW_BALANCE,
  type EventSettings,
  type UpdateEventSettingsInput,
} from '@postern/contract/events';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function getEventSettings({ db }: Scope): Promise<EventSettings> {
  return (await db.eventSettings.findFirst()) ?? { lowBalanceAt: DEFAULT_LOW_BALANCE, version: 0 };
}

export function updateEventSettings(scope: Scope, input: UpdateEventSettingsInput): Promise<void> {
  const { workspaceId, lowBalanceAt } = input;
  return scope.transact(async (scope) => {
    await scope.lock('Workspace', { id: workspaceId });
    const data = { lowBalanceAt, version: nextVersion(await getEventSettings(scope), input.version) };
    await scope.db.eventSettings.upsert({
      where: { workspaceId },
      create: { workspaceId, ...data },
      update: data,
    });
    await recordAudit(scope, 'workspace.low_balance_changed', workspaceId, { lowBalanceAt });
  });
}
