import type { PrivacySettings, UpdatePrivacySettingsInput } from '@postern/contract/privacy';
import { fieldsOf, recordAudit } from '../../platform/audit/record-audit.ts';
import type { Scope } from '../../platform/db/scope.ts';

const UNSET: PrivacySettings = {
  retentionDays: null,
  legalName: '',
  postalAddress: '',
  dataProtectionOfficer: '',
  supervisoryAuthority: '',
};

export async function getPrivacySettings({ db }: Scope): Promise<PrivacySettings> {
  return (await db.privacySettings.findFirst()) ?? UNSET;
}

export function updatePrivacySettings(
  scope: Scope,
  { workspaceId, ...changes }: UpdatePrivacySettingsInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { retentionDays } = changes;
    const before = await getPrivacySettings(scope);
    const isNewPeriod = retentionDays !== undefined && retentionDays !== before.retentionDays;
    await scope.db.privacySettings.upsert({
      where: { workspaceId },
      create: { workspaceId, ...changes },
      update: { ...changes, retentionChangedAt: isNewPeriod ? new Date() : undefined },
    });
    await recordAudit(scope, 'workspace.privacy_updated', workspaceId, {
      ...fieldsOf(changes),
      retentionDays,
    });
  });
}
