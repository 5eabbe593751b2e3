import type { ReportSnapshot } from '@postern/contract/reports';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { type Frozen, freeze } from './snapshot.ts';

const WITHOUT_LOOK = defineQuery<'targetId', { fingerprint: string }>(
  'version-without-look',
  ['targetId'],
  `SELECT fingerprint FROM (
     SELECT * FROM "Report" WHERE "targetId" = asked."targetId" AND status <> 'failed' ORDER BY version DESC LIMIT 1
   ) latest WHERE "workspaceId" = asked."workspaceId" AND snapshot::jsonb -> 'look' IS NULL`,
);

/**
 * A version from before reports had a look, totals and exercises stays the draft while all else in it is the same.
 * Otherwise an upgrade would make every report due, and "Release all" would send corrections that correct nothing.
 */
export async function freezeDraft(scope: Scope, targetId: string, contents: ReportSnapshot): Promise<Frozen> {
  const [earlier] = await scope.ask(WITHOUT_LOOK, { targetId });
  if (!earlier) return freeze(contents);
  const candidates = contents.candidates.map(({ total, exercises, ...candidate }) => candidate);
  const asEarlier = freeze({ ...contents, candidates, look: undefined });
  return asEarlier.fingerprint === earlier.fingerprint ? asEarlier : freeze(contents);
}
