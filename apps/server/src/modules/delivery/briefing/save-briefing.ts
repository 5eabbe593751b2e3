import type { Briefing, SaveBriefingInput } from '@postern/contract/briefing';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../../engagements/index.ts';

const UNSET: Briefing = {
  isShown: false,
  textEn: '',
  textDe: '',
  showsTimetable: true,
  asksAttendance: true,
  asksConsent: false,
  consentEn: '',
  consentDe: '',
};

export async function getBriefing(
  { db }: Scope,
  engagementId: string,
): Promise<Briefing & { version: number }> {
  return (await db.briefing.findUnique({ where: { engagementId } })) ?? { ...UNSET, version: 0 };
}

export async function storeBriefing(
  { db, workspaceId }: Scope,
  engagementId: string,
  data: Partial<Briefing> & { version?: number },
): Promise<void> {
  await db.briefing.upsert({
    where: { engagementId },
    create: { workspaceId, engagementId, ...data },
    update: data,
  });
}

export function saveBriefing(
  scope: Scope,
  { engagementId, version, ...changes }: SaveBriefingInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    const before = await getBriefing(scope, engagementId);
    await storeBriefing(scope, engagementId, { ...changes, version: nextVersion(before, version) });
    await recordAudit(scope, 'engagement.briefing_saved', engagementId, fieldsOf(changes));
    const { asksConsent = before.asksConsent, isShown = before.isShown } = changes;
    if (asksConsent !== before.asksConsent)
      await recordAudit(
        scope,
        asksConsent ? 'engagement.consent_asked' : 'engagement.consent_waived',
        engagementId,
      );
    if (isShown !== before.isShown)
      await recordAudit(
        scope,
        isShown ? 'engagement.briefing_shown' : 'engagement.briefing_hidden',
        engagementId,
      );
  });
}

/** For a restore. Wording that is in no backup falls back to the standard one. */
export async function restrictBriefing(
  scope: Scope,
  engagementId: string,
  change: { asksConsent: true } | { isShown: false },
): Promise<void> {
  if (!(await scope.db.engagement.count({ where: { id: engagementId } }))) return;
  const restored = await getBriefing(scope, engagementId);
  if ('asksConsent' in change ? restored.asksConsent : !restored.isShown) return;
  await storeBriefing(scope, engagementId, { ...change, version: restored.version + 1 });
}
