import type { PrivacySettings, UpdatePrivacySettingsInput } from '@postern/contract/privacy';
import { fieldsOf, recordAudit } from '../../platform/audit/record-audit.ts';
import { nextVersion } from '../../platform/db/next-version.ts';
import type { Scope } from '../../platform/db/scope.ts';

const UNSET: PrivacySettings = {
  retentionDays: null,
  legalName: '',
  postalAddress: '',
  dataProtectionOfficer: '',
  supervisoryAuthority: '',
  version: 0,
};

export async function getPrivacySettings({ db }: Scope): Promise<PrivacySettings> {
  return (await db.privacySettings.findFirst()) ?? UNSET;
}

export function updatePrivacySettings(
  scope: Scope,
  { workspaceId, version: read, ...changes }: UpdatePrivacySettingsInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const { retentionDays } = changes;
    // The settings may have no row yet.
    await scope.lock('Workspace', { id: workspaceId });
    const before = await getPrivacySettings(scope);
    const version = nextVersion(before, read);
    const isNewPeriod = retentionDays !== undefined && retentionDays !== before.retentionDays;
    await scope.db.privacySettings.upsert({
      where: { workspaceId },
      create: { workspaceId, ...changes, version },
      update: { ...changes, version, retentionChangedAt: isNewPeriod ? new Date() : undefined },
    });
    await recordAudit(scope, 'workspace.privacy_updated', workspaceId, {
      ...fieldsOf(changes),
      retentionDays,
    });
  });
}
