import type { ShopItem } from '@postern/contract/shop';
import { portalClient } from '@postern/server/testing/clients';
import { PASSWORD } from '@postern/server/testing/server';
import { bearer, newAddress } from './clients.ts';
import { addAccount, type Firm } from './firm.ts';

/** Buys one previewed document. It may be called again after a failure. */
export type Buy = () => Promise<void>;

const DOSSIER: ShopItem = {
  kind: 'dossier',
  from: '2000-01-01',
  to: '2100-01-01',
  modules: ['overview'],
  language: 'en',
};

/** What the offer with this file name holds, so that a download can be checked. */
export function contentOf(fileName: string): string {
  return `${fileName}\n`.repeat(1000);
}

/** A new customer who has signed in and previewed uploaded documents, and perhaps a dossier. */
export async function prepareCustomer(
  firm: Firm,
  wants: { offers: number; dossier: boolean },
): Promise<Buy[]> {
  const { sdk, url, engagementId } = firm;
  const account = await addAccount(firm);
  const { uid } = account;
  const items: ShopItem[] = [];
  for (let price = 1; price <= wants.offers; price++) {
    const name = `${uid}-${price}.txt`;
    const { id } = await sdk.upload('/offers', { uid, price }, new File([contentOf(name)], name));
    items.push({ kind: 'offer', offerId: id });
  }
  if (wants.dossier) {
    await sdk.accounts.tieEngagement({ uid, engagementId });
    items.push(DOSSIER);
  }

  const address = newAddress();
  const { token } = await portalClient(url, address).api.customer.login.mutate({ uid, password: PASSWORD });
  account.token = token;
  const { customer } = portalClient(url, { ...address, ...bearer(token) }).api;
  const purchases: Buy[] = [];
  for (const item of items) {
    const { price, contentKey } = await customer.preview.mutate({ item });
    purchases.push(async () => {
      const { purchase } = await customer.purchase.mutate({ item, price, contentKey });
      account.purchaseIds.push(purchase.id);
    });
  }
  return purchases;
}
