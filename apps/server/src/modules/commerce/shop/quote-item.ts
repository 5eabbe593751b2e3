import type { DossierItem, DossierModule, ShopItem } from '@postern/contract/shop';
import type { Offer, Purchase } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { UsageDetails } from '../credits/usage-log.ts';
import { compileDossier } from './compile-dossier.ts';
import type { Dossier } from './dossier.ts';
import { titleOf } from './dossier-spec.ts';
import { compareWithPurchases, contentKeyOf } from './owned-content.ts';
import { getShopSettings } from './shop-settings.ts';

type Priced = Pick<Purchase, 'title' | 'fileName' | 'price' | 'contentKey'> &
  (
    | { offer: Offer & { file: { size: number } }; dossier?: undefined }
    | { dossier: Dossier; offer?: undefined }
  );

export type Quote = Priced & {
  /** The purchase that is this very document. */
  owned: Omit<Purchase, 'dossier'> | null;
  paidModules: DossierModule[];
};

async function quoteOffer({ db }: Scope, uid: string, id: string): Promise<Quote> {
  const offer = await db.offer.findUniqueOrThrow({ where: { id, uid }, include: { file: true } });
  const owned = await db.purchase.findFirst({ where: { uid, offerId: id }, omit: { dossier: true } });
  const { title, fileName } = offer;
  return { title, fileName, price: owned ? 0 : offer.price, contentKey: id, offer, owned, paidModules: [] };
}

async function quoteDossier(scope: Scope, uid: string, item: DossierItem): Promise<Quote> {
  const dossier = await compileDossier(scope, uid, item);
  const prices = await getShopSettings(scope);
  const { sameId, paidModules } = await compareWithPurchases(scope, uid, dossier);
  const unpaid = dossier.modules.filter((module) => !paidModules.includes(module));
  return {
    title: titleOf(dossier),
    fileName: `Dossier ${dossier.from} ${dossier.to}.pdf`,
    price: unpaid.reduce((sum, module) => sum + prices[`${module}Price`], 0),
    contentKey: contentKeyOf(dossier),
    dossier,
    owned: sameId
      ? await scope.db.purchase.findUnique({ where: { id: sameId }, omit: { dossier: true } })
      : null,
    paidModules,
  };
}

/** What the item is and costs right now. Preview and purchase both ask here. */
export function quoteItem(scope: Scope, uid: string, item: ShopItem): Promise<Quote> {
  return item.kind === 'offer' ? quoteOffer(scope, uid, item.offerId) : quoteDossier(scope, uid, item);
}

export function usageOf(item: ShopItem): UsageDetails {
  return item.kind === 'dossier' ? { periodFrom: item.from, periodTo: item.to, modules: item.modules } : {};
}
