import type { ShopSettings } from '@postern/contract/shop';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const DEFAULTS: ShopSettings = {
  overviewPrice: 1,
  comparisonPrice: 1,
  individualPrice: 1,
  sessionBuysOnce: true,
};

export async function getShopSettings({ db }: Scope): Promise<ShopSettings> {
  return (await db.shopSettings.findFirst()) ?? DEFAULTS;
}

export function updateShopSettings(scope: Scope, input: ShopSettings): Promise<void> {
  const { overviewPrice, comparisonPrice, individualPrice, sessionBuysOnce } = input;
  const settings = { overviewPrice, comparisonPrice, individualPrice, sessionBuysOnce };
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await db.shopSettings.upsert({
      where: { workspaceId },
      create: { workspaceId, ...settings },
      update: settings,
    });
    await recordAudit(scope, 'workspace.prices_changed', workspaceId, settings);
  });
}
