import { type Offer, shopFailures, type UpdateOfferInput } from '@postern/contract/shop';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Upload } from '../../../platform/files/describe-upload.ts';
import { describeUpload, PDF, renamedFile } from '../../../platform/files/describe-upload.ts';
import { withStoredFile } from '../../../platform/files/store-file.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from '../../identity/index.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { pictureFirstPage } from './first-page.ts';

export async function offerDocument(
  scope: Scope,
  { uid, price }: { uid: string; price: number },
  upload: Upload,
): Promise<Offer> {
  const { contentType, ...described } = await describeUpload(upload);
  const { language } = await getWorkspace(scope);
  const picture = contentType === PDF ? await pictureFirstPage(upload.bytes, language) : null;
  const look = { firstPage: picture?.jpeg, pageCount: picture?.pageCount };

  return withStoredFile(scope, upload.bytes, contentType, async (scope, fileId) => {
    const { workspaceId } = await lockAccount(scope, uid);
    const offer = await scope.db.offer.create({
      data: { workspaceId, uid, fileId, ...described, price, ...look },
      omit: { firstPage: true },
    });
    await recordAudit(scope, 'offer.created', offer.id, { uid, price });
    return { ...offer, size: upload.bytes.length, boughtAt: null };
  });
}

/** Returns its account's UID. A purchase takes the same lock. */
async function lockUnboughtOffer(scope: Scope, offerId: string): Promise<string> {
  const { uid } = await scope.db.offer.findUniqueOrThrow({ where: { id: offerId }, select: { uid: true } });
  await lockAccount(scope, uid);
  if (await scope.db.purchase.count({ where: { offerId } })) throw new Refusal(shopFailures.offer_bought);
  return uid;
}

export function updateOffer(
  scope: Scope,
  { offerId, version: read, ...changes }: UpdateOfferInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const uid = await lockUnboughtOffer(scope, offerId);
    const where = { id: offerId };
    const before = await scope.db.offer.findUniqueOrThrow({
      where,
      select: { fileName: true, version: true },
    });
    const version = nextVersion(before, read);
    const fileName = changes.title && renamedFile(before.fileName, changes.title);
    await scope.db.offer.update({ where, data: { ...changes, fileName, version } });
    await recordAudit(scope, 'offer.updated', offerId, { uid, price: changes.price, ...fieldsOf(changes) });
  });
}

export function withdrawOffer(scope: Scope, offerId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const uid = await lockUnboughtOffer(scope, offerId);
    await scope.db.offer.delete({ where: { id: offerId } });
    await recordAudit(scope, 'offer.withdrawn', offerId, { uid });
  });
}
