import type { Scope } from '../../../platform/db/scope.ts';
import { withheldFromCompany } from '../../delivery/index.ts';
import { type Dossier, dossier } from './dossier.ts';

/** A bought dossier without the candidates whose consent is lacking now. Nothing, if it has none of them. */
export async function withholdFromPurchase(scope: Scope, id: string): Promise<Dossier | undefined> {
  const { purchase } = scope.db;
  const { engagementIds } = await purchase.findUniqueOrThrow({
    where: { id },
    select: { engagementIds: true },
  });
  const lists = await Promise.all(
    engagementIds.map((engagementId) => withheldFromCompany(scope, engagementId)),
  );
  const withheld = new Set(lists.flat());
  if (withheld.size === 0) return undefined;
  const bought = dossier.parse((await purchase.findUniqueOrThrow({ where: { id } })).dossier);
  if (!bought.reports.some(({ snapshot }) => snapshot.candidates.some(({ id }) => withheld.has(id))))
    return undefined;
  const reports = bought.reports.map(({ snapshot, ...report }) => ({
    ...report,
    snapshot: { ...snapshot, candidates: snapshot.candidates.filter(({ id }) => !withheld.has(id)) },
  }));
  return { ...bought, reports };
}
