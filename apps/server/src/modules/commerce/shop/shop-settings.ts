import type { SavedShopSettings, UpdateShopSettingsInput } from '@postern/contract/shop';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const DEFAULTS: SavedShopSettings = {
  overviewPrice: 1,
  comparisonPrice: 1,
  individualPrice: 1,
  sessionBuysOnce: true,
  version: 0,
};

export async function getShopSettings({ db }: Scope): Promise<SavedShopSettings> {
  return (await db.shopSettings.findFirst()) ?? DEFAULTS;
}

export function updateShopSettings(scope: Scope, input: UpdateShopSettingsInput): Promise<void> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    // The settings may have no row yet.
    await scope.lock('Workspace', { id: workspaceId });
    const saved = await getShopSettings(scope);
    const {
      overviewPrice = saved.overviewPrice,
      comparisonPrice = saved.comparisonPrice,
      individualPrice = saved.individualPrice,
      sessionBuysOnce = saved.sessionBuysOnce,
    } = input;
    const settings = { overviewPrice, comparisonPrice, individualPrice, sessionBuysOnce };
    const update = { ...settings, version: nextVersion(saved, input.version) };
    await db.shopSettings.upsert({ where: { workspaceId }, create: { workspaceId, ...update }, update });
    await recordAudit(scope, 'workspace.prices_changed', workspaceId, settings);
  });
}
