import type { Preview, ShopItem } from '@postern/contract/shop';
import type { CustomerSession } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { recordUsage } from '../credits/usage-log.ts';
import { pictureFirstPage } from './first-page.ts';
import type { Quote } from './quote-item.ts';
import { quoteItem, usageOf } from './quote-item.ts';
import { renderDossier } from './render-dossier.ts';

type Look = Pick<Preview, 'contents' | 'pageCount' | 'size'> & { jpeg: Uint8Array | null | undefined };

async function lookAt(scope: Scope, { offer, dossier }: Quote): Promise<Look> {
  if (offer)
    return { contents: [], pageCount: offer.pageCount, size: offer.file.size, jpeg: offer.firstPage };
  const { bytes, pageCount } = await renderDossier(scope, dossier);
  const contents = dossier.reports.map(({ releasedOn, snapshot }) => ({
    title: snapshot.engagementTitle,
    releasedOn,
    candidateCount: snapshot.candidates.length,
  }));
  return {
    contents,
    pageCount,
    size: bytes.length,
    jpeg: (await pictureFirstPage(bytes, dossier.language))?.jpeg,
  };
}

export async function previewItem(scope: Scope, session: CustomerSession, item: ShopItem): Promise<Preview> {
  const { uid, fingerprintMatch } = session;
  const quote = await quoteItem(scope, uid, item);
  const { title, price, contentKey, paidModules } = quote;
  const { jpeg, ...look } = await lookAt(scope, quote);
  await recordUsage(scope, uid, 'preview', { ...usageOf(item), note: title, fingerprintMatch });
  const firstPage = jpeg ? `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}` : null;
  const { balance } = await scope.db.account.findUniqueOrThrow({ where: { uid } });
  return { title, price, contentKey, paidModules, balance, ...look, firstPage };
}
