import {
  type DossierItem,
  dossierModule,
  MAX_DOSSIER_CANDIDATES,
  MAX_DOSSIER_REPORTS,
  shopFailures,
} from '@postern/contract/shop';
import { DateTime } from 'luxon';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findReleasedReport } from '../../delivery/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import type { Dossier } from './dossier.ts';

interface Release {
  engagementId: string;
  releasedOn: string;
}

/** For each of the account's engagements, the day on which the company got its current report. Oldest first. */
export async function listReleases({ db }: Scope, uid: string, zone: string): Promise<Release[]> {
  const ties = await db.accountEngagement.findMany({ where: { uid } });
  const versions = await db.report.findMany({
    where: { targetId: { in: ties.map(({ engagementId }) => engagementId) }, status: 'released' },
    select: { engagementId: true, createdAt: true },
    orderBy: { id: 'desc' },
    distinct: 'engagementId',
  });
  return versions.reverse().map(({ engagementId, createdAt }) => ({
    engagementId,
    releasedOn: DateTime.fromJSDate(createdAt, { zone }).toFormat('yyyy-MM-dd'),
  }));
}

/** Takes only what is released to the companies of the account's engagements. */
export async function compileDossier(
  scope: Scope,
  uid: string,
  { from, to, modules, language }: DossierItem,
): Promise<Dossier> {
  if (from > to) throw new Refusal(shopFailures.period_reversed);
  const { name: senderName, timeZone } = await getWorkspace(scope);
  const releases = (await listReleases(scope, uid, timeZone)).filter(
    ({ releasedOn }) => from <= releasedOn && releasedOn <= to,
  );
  if (releases.length > MAX_DOSSIER_REPORTS) throw new Refusal(shopFailures.dossier_too_large);

  const reports: Dossier['reports'] = [];
  let candidateCount = 0;
  for (const release of releases) {
    const report = await findReleasedReport(scope, { engagementId: release.engagementId, candidateId: null });
    if (!report) continue;
    candidateCount += report.snapshot.candidates.length;
    if (candidateCount > MAX_DOSSIER_CANDIDATES) throw new Refusal(shopFailures.dossier_too_large);
    reports.push({ ...release, snapshot: report.snapshot });
  }
  if (candidateCount === 0) throw new Refusal(shopFailures.nothing_released);

  const chosen = dossierModule.options.filter((module) => modules.includes(module));
  return { format: 1, language, senderName, from, to, modules: chosen, reports };
}
