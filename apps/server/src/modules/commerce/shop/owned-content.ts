import { hash } from 'node:crypto';
import type { ReportCandidate } from '@postern/contract/reports';
import type { DossierModule } from '@postern/contract/shop';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Dossier } from './dossier.ts';
import { dossier } from './dossier.ts';

// Totals follow from the scores, and exercises only say where they came from. Neither is worth a second charge.
function shownOf(
  module: DossierModule,
  { notes, total, exercises, ...candidate }: ReportCandidate,
): unknown[] {
  const { id, name, results } = candidate;
  const scores = results.map(({ score }) => score);
  if (module === 'overview') return [[id, scores]];
  if (module === 'comparison') return [[id, name, scores]];
  return [candidate, ...notes.map(({ text }) => [id, text])];
}

/**
 * A hash for each thing that a module says. Period, language, titles and version numbers are only the wrapping,
 * so they are in none. A report from which something was merely taken out has no piece that is new.
 */
function piecesOf({ reports }: Dossier, module: DossierModule): string[] {
  return reports.flatMap(({ engagementId, snapshot: { scale, competencies, candidates, notes } }) => {
    const setting = hash('sha256', JSON.stringify([module, engagementId, scale, competencies]));
    const pieces = candidates.flatMap((candidate) => shownOf(module, candidate));
    if (module === 'comparison') pieces.push(...notes.map(({ text }) => text));
    return pieces.map((piece) => hash('sha256', setting + JSON.stringify(piece)));
  });
}

function allPiecesOf(contents: Dossier): string[] {
  return contents.modules.flatMap((module) => piecesOf(contents, module));
}

/** Equal for dossiers that say the same. */
export function contentKeyOf(contents: Dossier): string {
  return hash('sha256', allPiecesOf(contents).sort().join());
}

/**
 * Compares a dossier with what the customer's purchases say now. Their stored keys would not do, since an erasure
 * changes a dossier, and the first release made them from the ids of versions.
 */
export async function compareWithPurchases(
  { db }: Scope,
  uid: string,
  wanted: Dossier,
): Promise<{ sameId: string | undefined; paidModules: DossierModule[] }> {
  const key = contentKeyOf(wanted);
  const purchases = await db.purchase.findMany({
    where: { uid, engagementIds: { hasSome: wanted.reports.map(({ engagementId }) => engagementId) } },
    select: { id: true },
    orderBy: { id: 'desc' },
  });
  const paid = new Set<string>();
  // One at a time, since each may hold 500 candidates.
  for (const { id } of purchases) {
    const bought = dossier.parse((await db.purchase.findUniqueOrThrow({ where: { id } })).dossier);
    if (contentKeyOf(bought) === key) return { sameId: id, paidModules: wanted.modules };
    for (const piece of allPiecesOf(bought)) paid.add(piece);
  }
  const paidModules = wanted.modules.filter((module) =>
    piecesOf(wanted, module).every((piece) => paid.has(piece)),
  );
  return { sameId: undefined, paidModules };
}
