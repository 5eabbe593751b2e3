import { z } from 'zod';
import { accountRef } from './accounts.ts';
import { id, language, line, listOf, readVersion, timestamp, workspaceRef } from './common.ts';
import { amount } from './credits.ts';
import { MAX_TITLE_LENGTH, pdfDefect } from './documents.ts';
import { defineFailures } from './errors.ts';

export const MAX_DOSSIER_REPORTS = 50;
export const MAX_DOSSIER_CANDIDATES = 500;
export const MAX_MODULE_PRICE = 1_000_000;

export const dossierModule = z.enum(['overview', 'comparison', 'individual']);
const modulePrice = amount.max(MAX_MODULE_PRICE);

export const shopSettings = z.object({
  overviewPrice: modulePrice,
  comparisonPrice: modulePrice,
  individualPrice: modulePrice,
  /** Off lets a customer buy several documents with one sign-in. */
  sessionBuysOnce: z.boolean(),
});
export const savedShopSettings = shopSettings.extend({ version: z.int() });
export const updateShopSettingsInput = workspaceRef.extend({
  ...shopSettings.partial().shape,
  version: readVersion,
});

export const offer = z.object({
  id: z.string(),
  title: z.string(),
  price: z.int(),
  size: z.int(),
  /** Null for a file that is not a readable PDF, which has no first page to show. */
  pageCount: z.int().nullable(),
  defect: pdfDefect.nullable(),
  boughtAt: timestamp.nullable(),
  version: z.int(),
  createdAt: timestamp,
});
export const offerList = listOf(offer);
export const offerRef = z.object({ offerId: id });
export const uploadOfferInput = accountRef.extend({ price: z.coerce.number().pipe(amount) });
export const updateOfferInput = offerRef.extend({
  title: line(MAX_TITLE_LENGTH).min(1).optional(),
  price: amount.optional(),
  version: readVersion,
});
export const renameBoughtOfferInput = updateOfferInput.omit({ price: true }).required({ title: true });

export const shopItem = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('offer'), offerId: id }),
  z.object({
    kind: z.literal('dossier'),
    /** Days in the workspace's time zone, both included, on which the results were released. */
    from: z.iso.date(),
    to: z.iso.date(),
    modules: z.array(dossierModule).min(1).max(3),
    language: language.default('en'),
  }),
]);
export const previewInput = z.object({ item: shopItem });
/** `price` and `contentKey` are the preview's. If either has changed since, nothing is bought. */
export const purchaseInput = previewInput.extend({ price: z.int().min(0), contentKey: line(100) });

export const preview = z.object({
  title: z.string(),
  contentKey: z.string(),
  /** Zero for what the customer has already bought. */
  price: z.int(),
  /** Those of a dossier's modules that cost nothing, since all that they say was bought before. */
  paidModules: z.array(dossierModule),
  balance: z.int(),
  /** A dossier's engagements. */
  contents: z.array(z.object({ title: z.string(), releasedOn: z.string(), candidateCount: z.int() })),
  pageCount: z.int().nullable(),
  size: z.int(),
  /** A watermarked picture, as a data URL. */
  firstPage: z.string().nullable(),
});

export const purchase = z.object({
  id: z.string(),
  title: z.string(),
  fileName: z.string(),
  price: z.int(),
  /** An erasure or deletion has shortened or emptied the dossier, or an admin has renamed or removed the file. */
  notice: z.enum(['shortened', 'emptied', 'renamed', 'removed']).nullable(),
  createdAt: timestamp,
});
export const purchaseList = listOf(purchase);
export const purchaseRef = z.object({ purchaseId: id });
export const receipt = z.object({
  purchase,
  charged: z.int(),
  balance: z.int(),
  sessionConsumed: z.boolean(),
});

export const shopFailures = defineFailures({
  period_reversed: ['BAD_REQUEST', 'The period ends before it begins.'],
  nothing_released: ['NOT_FOUND', 'No results were released in this period.'],
  dossier_too_large: [
    'BAD_REQUEST',
    `A dossier holds at most ${MAX_DOSSIER_REPORTS} engagements and ${MAX_DOSSIER_CANDIDATES} candidates. Choose a shorter period.`,
  ],
  preview_outdated: [
    'CONFLICT',
    'The price or the contents have changed since the preview. Nothing was charged.',
  ],
  document_failed: ['SERVICE_UNAVAILABLE', 'The document could not be made. Nothing was charged.'],
  session_ended: ['UNAUTHORIZED', 'This session has ended. Sign in again.'],
  offer_bought: ['CONFLICT', 'The customer has bought this document, and keeps it.'],
  offer_not_bought: ['CONFLICT', 'This document has not been bought. Edit or withdraw the offer.'],
  purchase_removed: ['NOT_FOUND', 'The firm has removed this document.'],
});

export type DossierModule = z.infer<typeof dossierModule>;
export type ShopSettings = z.infer<typeof shopSettings>;
export type SavedShopSettings = z.infer<typeof savedShopSettings>;
export type UpdateShopSettingsInput = z.infer<typeof updateShopSettingsInput>;
export type RenameBoughtOfferInput = z.infer<typeof renameBoughtOfferInput>;
export type Offer = z.input<typeof offer>;
export type UpdateOfferInput = z.infer<typeof updateOfferInput>;
export type ShopItem = z.infer<typeof shopItem>;
export type DossierItem = Extract<ShopItem, { kind: 'dossier' }>;
export type Preview = z.infer<typeof preview>;
export type PurchaseInput = z.infer<typeof purchaseInput>;
export type Purchase = z.input<typeof purchase>;
export type Receipt = z.input<typeof receipt>;
