import { hash } from 'node:crypto';
import type { DossierItem, ShopItem } from '@postern/contract/shop';
import type { Offer, Purchase } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { UsageDetails } from '../credits/usage-log.ts';
import { compileDossier } from './compile-dossier.ts';
import type { Dossier } from './dossier.ts';
import { titleOf } from './dossier-spec.ts';
import { getShopSettings } from './shop-settings.ts';

type Priced = Pick<Purchase, 'title' | 'fileName' | 'price' | 'contentKey'> &
  (
    | { offer: Offer & { file: { size: number } }; dossier?: undefined }
    | { dossier: Dossier; offer?: undefined }
  );

export type Quote = Priced & { owned: Omit<Purchase, 'dossier'> | null };

async function priceOffer({ db }: Scope, uid: string, id: string): Promise<Priced> {
  const offer = await db.offer.findUniqueOrThrow({ where: { id, uid }, include: { file: true } });
  return { title: offer.title, fileName: offer.fileName, price: offer.price, contentKey: id, offer };
}

async function priceDossier(scope: Scope, uid: string, item: DossierItem): Promise<Priced> {
  const { dossier, reportIds } = await compileDossier(scope, uid, item);
  const prices = await getShopSettings(scope);
  return {
    title: titleOf(dossier),
    fileName: `Dossier ${dossier.from} ${dossier.to}.pdf`,
    price: dossier.modules.reduce((sum, module) => sum + prices[`${module}Price`], 0),
    // Another period or language around the same results is the same document.
    contentKey: hash('sha256', [...dossier.modules, ...reportIds].join()),
    dossier,
  };
}

/** What the item is and costs right now. Preview and purchase both ask here. */
export async function quoteItem(scope: Scope, uid: string, item: ShopItem): Promise<Quote> {
  const priced = await (item.kind === 'offer'
    ? priceOffer(scope, uid, item.offerId)
    : priceDossier(scope, uid, item));
  const owned = await scope.db.purchase.findUnique({
    where: { uid_contentKey: { uid, contentKey: priced.contentKey } },
    omit: { dossier: true },
  });
  return { ...priced, owned, price: owned ? 0 : priced.price };
}

export function usageOf(item: ShopItem): UsageDetails {
  return item.kind === 'dossier' ? { periodFrom: item.from, periodTo: item.to, modules: item.modules } : {};
}
