import type { AccountExport } from '@postern/contract/privacy';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { PersonalData } from '../../../platform/files/personal-data.ts';
import { historyOf, readExportedFile } from '../../../platform/files/personal-data.ts';

type HeldData = Pick<AccountExport, 'format' | 'exportedAt' | 'account' | 'failedSignIns' | 'history'>;

const OWNER = { workspaceId: true, uid: true } as const;
const OLDEST_FIRST = { orderBy: { id: 'asc' } } as const;

const HELD_ABOUT_ACCOUNT = {
  engagements: { select: { engagement: { select: { title: true, companyName: true } } } },
  ledger: { omit: { ...OWNER, keyHash: true }, orderBy: { position: 'asc' } },
  usage: { omit: OWNER, ...OLDEST_FIRST },
  sessions: { omit: { ...OWNER, tokenHash: true }, ...OLDEST_FIRST },
  resets: { select: { expiresAt: true } },
  offers: { omit: { ...OWNER, firstPage: true, version: true }, ...OLDEST_FIRST },
  // A dossier is about candidates, so the export has its receipt and not its contents.
  purchases: { omit: { ...OWNER, dossier: true, contentKey: true, fileId: true }, ...OLDEST_FIRST },
} as const;

export async function collectAccount(scope: Scope, uid: string): Promise<PersonalData<HeldData>> {
  const account = await scope.db.account.findUniqueOrThrow({
    where: { uid },
    omit: {
      id: true,
      workspaceId: true,
      passwordHash: true,
      searchTerms: true,
      entryCount: true,
      version: true,
    },
    include: HELD_ABOUT_ACCOUNT,
  });
  const failedSignIns = await scope.db.failedSignIn.findMany({
    where: { uid },
    omit: OWNER,
    ...OLDEST_FIRST,
  });
  const bought = new Set(account.purchases.map(({ offerId }) => offerId));
  const files = account.offers.filter(({ id }) => bought.has(id));
  await recordAudit(scope, 'account.exported', uid, { files: files.length });
  const history = await historyOf(scope, [uid]);
  return { data: { format: 1, exportedAt: new Date(), account, failedSignIns, history }, files };
}

/** The whole export as one value. `downloadPersonalData` sends the same without holding all files at once. */
export async function exportAccount(scope: Scope, uid: string): Promise<AccountExport> {
  const { data, files } = await collectAccount(scope, uid);
  return { ...data, files: await Promise.all(files.map((file) => readExportedFile(scope, file))) };
}
