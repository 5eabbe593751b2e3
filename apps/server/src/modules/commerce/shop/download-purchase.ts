import type { Language } from '@postern/contract/common';
import { shopFailures } from '@postern/contract/shop';
import type { CustomerSession } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { PDF } from '../../../platform/files/describe-upload.ts';
import { Download } from '../../../platform/files/download.ts';
import { downloadFile } from '../../../platform/files/read-file.ts';
import { discardFile, storeFile } from '../../../platform/files/store-file.ts';
import { recallingPdfOf } from '../../../platform/pdf/recall-pdf.ts';
import { renderOnce } from '../../../platform/pdf/render-once.ts';
import { bytesOf, stampDownload } from '../../../platform/pdf/stamp-download.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from '../../identity/index.ts';
import { recordUsage } from '../credits/usage-log.ts';
import { dossier } from './dossier.ts';
import { loggingFailure } from './logging-failure.ts';
import { renderDossier } from './render-dossier.ts';
import { withholdFromPurchase } from './withhold.ts';

const DOSSIER_LANGUAGE = defineQuery<'id', { language: Language | null }>(
  'dossier-language',
  ['id'],
  `SELECT dossier->>'language' AS language FROM "Purchase" WHERE id = asked.id AND "workspaceId" = asked."workspaceId"`,
);

async function storeDossier(scope: Scope, id: string): Promise<void> {
  const purchase = await scope.db.purchase.findFirst({ where: { id, fileId: null } });
  if (!purchase) return;
  const { bytes } = await renderDossier(scope, dossier.parse(purchase.dossier), { isShortened: true });
  await scope.transact(async (scope) => {
    const fileId = await storeFile(scope, bytes, PDF);
    // After a further erasure meanwhile, this PDF is already out of date.
    const where = { id, fileId: null, dossier: { equals: purchase.dossier ?? undefined } };
    const { count } = await scope.db.purchase.updateMany({ where, data: { fileId } });
    if (count === 0) await discardFile(scope, fileId);
  });
}

/** The id of a purchase's file. A dossier that an erasure has changed is set anew first. */
export async function ensurePurchaseFile(scope: Scope, id: string): Promise<string> {
  const { notice, fileId, offer } = await scope.db.purchase.findUniqueOrThrow({
    where: { id },
    select: { notice: true, fileId: true, offer: { select: { fileId: true } } },
  });
  if (notice === 'removed') throw new Refusal(shopFailures.purchase_removed);
  const stored = offer?.fileId ?? fileId;
  if (stored) return stored;
  await renderOnce(id, () => storeDossier(scope, id));
  return ensurePurchaseFile(scope, id);
}

/** The stored PDF stays whole, since a consent that was withdrawn may be given again. */
async function readPurchase(scope: Scope, id: string, fileName: string): Promise<Download> {
  const shortened = await withholdFromPurchase(scope, id);
  if (!shortened) return downloadFile(scope, await ensurePurchaseFile(scope, id), fileName);
  const { bytes } = await renderDossier(scope, shortened, { isShortened: true, render: recallingPdfOf(id) });
  return new Download(fileName, PDF, Buffer.from(bytes));
}

/** An uploaded offer goes out as it came in, and so does an untagged dossier, which was sold before there were stamps. */
async function readCopy(scope: Scope, uid: string, id: string, fileName: string): Promise<Download> {
  const file = await readPurchase(scope, id, fileName);
  const [{ language = null } = {}] = await scope.ask(DOSSIER_LANGUAGE, { id });
  if (!language) return file;
  const bytes = await bytesOf(file);
  if (!bytes.includes('/StructTreeRoot')) return file;
  const { name } = await scope.db.account.findUniqueOrThrow({ where: { uid } });
  const { timeZone } = await getWorkspace(scope);
  return stampDownload(new Download(fileName, PDF, bytes), { name, language, timeZone });
}

export async function downloadPurchase(
  scope: Scope,
  session: CustomerSession,
  id: string,
): Promise<Download> {
  const { uid, status, purchaseId, fingerprintMatch } = session;
  if (status === 'consumed' && purchaseId !== id) throw new Refusal(shopFailures.session_ended);
  const { title, fileName } = await scope.db.purchase.findUniqueOrThrow({
    where: { id, uid },
    omit: { dossier: true },
  });

  const file = await loggingFailure(scope, session, { note: title }, () =>
    readCopy(scope, uid, id, fileName),
  );
  // The download for which a session was consumed is already in the log, with its price.
  if (status === 'active') await recordUsage(scope, uid, 'download', { note: title, fingerprintMatch });
  return file;
}
