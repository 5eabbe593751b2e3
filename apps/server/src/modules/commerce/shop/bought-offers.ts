import { type RenameBoughtOfferInput, shopFailures } from '@postern/contract/shop';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { renamedFile } from '../../../platform/files/describe-upload.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from '../accounts/lock-account.ts';

interface Titled {
  id: string;
  uid: string;
  title: string;
  fileName: string;
  version: number;
}

function findOffer({ db }: Scope, id: string): Promise<Titled | null> {
  return db.offer.findUnique({ where: { id }, omit: { firstPage: true } });
}

async function lockBoughtOffer(scope: Scope, id: string): Promise<Titled> {
  const read = (): Promise<Titled> =>
    scope.db.offer.findUniqueOrThrow({ where: { id }, omit: { firstPage: true } });
  await lockAccount(scope, (await read()).uid);
  if (!(await scope.db.purchase.count({ where: { offerId: id } })))
    throw new Refusal(shopFailures.offer_not_bought);
  return read();
}

/** The statement and the usage log quote the title. */
async function replaceQuotes({ db }: Scope, { uid, title }: Titled, note: string): Promise<void> {
  await db.usageEntry.updateMany({
    where: { uid, note: title, kind: { in: ['preview', 'download', 'download_failed'] } },
    data: { note },
  });
}

async function rename(scope: Scope, offer: Titled, title: string, version: number): Promise<void> {
  const names = { title, fileName: renamedFile(offer.fileName, title) };
  await scope.db.offer.update({ where: { id: offer.id }, data: { ...names, version } });
  await scope.db.purchase.updateMany({ where: { offerId: offer.id }, data: { ...names, notice: 'renamed' } });
  await replaceQuotes(scope, offer, title);
}

/** For a restore. The new title is in no journal, and the old one may name a person who was erased. */
export async function forgetTitle(scope: Scope, offerId: string): Promise<void> {
  const offer = await findOffer(scope, offerId);
  if (offer) await rename(scope, offer, `#${offerId.slice(-6)}`, offer.version + 1);
}

/** Deletes the file and its title. A receipt stays, and says so. */
export async function removeOffer(scope: Scope, offerId: string): Promise<void> {
  const offer = await findOffer(scope, offerId);
  if (!offer) return;
  const data = { offerId: null, title: '', fileName: '', notice: 'removed' } as const;
  await scope.db.purchase.updateMany({ where: { offerId }, data });
  await replaceQuotes(scope, offer, '');
  await scope.db.offer.delete({ where: { id: offerId } });
}

export function renameBoughtOffer(
  scope: Scope,
  { offerId, title, version }: RenameBoughtOfferInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const offer = await lockBoughtOffer(scope, offerId);
    await rename(scope, offer, title, nextVersion(offer, version));
    await recordAudit(scope, 'offer.renamed_after_purchase', offerId, { uid: offer.uid });
  });
}

export function removeBoughtOffer(scope: Scope, offerId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { uid } = await lockBoughtOffer(scope, offerId);
    await removeOffer(scope, offerId);
    await recordAudit(scope, 'offer.removed_after_purchase', offerId, { uid });
  });
}
