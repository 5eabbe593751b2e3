import { isDeepStrictEqual } from 'node:util';
import { type PurchaseInput, type Receipt, shopFailures } from '@postern/contract/shop';
import type { CustomerSession } from '../../../generated/prisma/client.ts';
import { signal } from '../../../platform/audit/signal.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { PDF } from '../../../platform/files/describe-upload.ts';
import { storeFile } from '../../../platform/files/store-file.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { appendEntry } from '../credits/append-entry.ts';
import { consumeSession, requireActiveSession } from '../customers/sessions.ts';
import { loggingFailure } from './logging-failure.ts';
import type { Quote } from './quote-item.ts';
import { quoteItem, usageOf } from './quote-item.ts';
import { renderDossier } from './render-dossier.ts';
import { getShopSettings } from './shop-settings.ts';

/** The document, made beforehand, and the quote that it was made from. */
interface Prepared {
  quote: Quote;
  pdf?: Uint8Array;
}

async function settle(
  scope: Scope,
  session: CustomerSession,
  input: PurchaseInput,
  made: Prepared,
): Promise<Receipt> {
  const { uid, fingerprintMatch } = session;
  // With these locks, no withdrawal, erasure, suspension or other purchase can come between check and charge.
  const engagementIds = made.quote.dossier?.reports.map(({ engagementId }) => engagementId).sort() ?? [];
  for (const engagementId of engagementIds) await lockEngagement(scope, engagementId);
  const { balance } = await lockAccount(scope, uid);
  await requireActiveSession(scope, session.id);

  const { owned, offer, dossier, paidModules: _paid, ...terms } = await quoteItem(scope, uid, input.item);
  if (owned) return { purchase: owned, charged: 0, balance, sessionConsumed: false };
  const isAsShown = terms.price === input.price && terms.contentKey === input.contentKey;
  if (!isAsShown || !isDeepStrictEqual(dossier, made.quote.dossier))
    throw new Refusal(shopFailures.preview_outdated);

  const usage = { ...usageOf(input.item), note: terms.title, fingerprintMatch };
  // Another selection of what was paid for is free, and the ledger has no line for nothing.
  const entry =
    terms.price > 0
      ? await appendEntry(scope, { uid, kind: 'purchase', amount: terms.price, usage })
      : undefined;
  const purchase = await scope.db.purchase.create({
    data: {
      ...terms,
      workspaceId: scope.workspaceId,
      uid,
      ledgerPosition: entry?.position,
      offerId: offer?.id,
      dossier,
      engagementIds,
      fileId: made.pdf && (await storeFile(scope, made.pdf, PDF)),
    },
    omit: { dossier: true },
  });
  const balanceAfter = entry?.balanceAfter ?? balance;
  await signal(scope, 'account.purchased', uid, {
    purchaseId: purchase.id,
    amount: terms.price,
    balanceAfter,
  });
  if (!entry) return { purchase, charged: 0, balance, sessionConsumed: false };
  const { sessionBuysOnce } = await getShopSettings(scope);
  if (sessionBuysOnce) await consumeSession(scope, session.id, purchase.id);
  return { purchase, charged: terms.price, balance: entry.balanceAfter, sessionConsumed: sessionBuysOnce };
}

/** Makes the document first, and then charges and stores it in one transaction. */
export function buyItem(scope: Scope, session: CustomerSession, input: PurchaseInput): Promise<Receipt> {
  return loggingFailure(scope, session, usageOf(input.item), async () => {
    const quote = await quoteItem(scope, session.uid, input.item);
    const pdf = quote.dossier && !quote.owned ? (await renderDossier(scope, quote.dossier)).bytes : undefined;
    return scope.transact((scope) => settle(scope, session, input, { quote, pdf }));
  });
}
