import type { Page, SearchPaging } from '@postern/contract/common';
import type { Offer, Purchase } from '@postern/contract/shop';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function listOffers(
  { db }: Scope,
  uid: string,
  paging: SearchPaging,
  { onlyUnbought = false }: { onlyUnbought?: boolean } = {},
): Promise<Page<Offer>> {
  const { after, window } = pageQuery(paging, 'desc');
  const rows = await db.offer.findMany({
    where: {
      uid,
      ...after,
      ...matching(paging.search, 'title'),
      purchases: onlyUnbought ? { none: {} } : undefined,
    },
    omit: { firstPage: true },
    include: { file: { select: { size: true } }, purchases: { select: { createdAt: true } } },
    ...window,
  });
  const offers = rows.map(({ file, purchases, ...offer }) => ({
    ...offer,
    size: file.size,
    boughtAt: purchases[0]?.createdAt ?? null,
  }));
  return toPage(offers, paging);
}

export async function listPurchases(
  { db }: Scope,
  uid: string,
  paging: SearchPaging,
): Promise<Page<Purchase>> {
  const { after, window } = pageQuery(paging, 'desc');
  const where = { uid, ...after, ...matching(paging.search, 'title') };
  return toPage(await db.purchase.findMany({ where, omit: { dossier: true }, ...window }), paging);
}
