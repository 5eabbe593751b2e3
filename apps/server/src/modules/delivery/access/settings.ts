import type { LinkSettings, UpdateLinkSettingsInput } from '@postern/contract/access';
import type { Audience } from '@postern/contract/common';
import { DateTime } from 'luxon';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const UNSET = { codeForCandidate: false, codeForCompany: false, rememberDays: 30, allowsLostLink: false };

export async function getLinkSettings({ db }: Scope): Promise<LinkSettings & { version: number }> {
  return (await db.linkSettings.findFirst()) ?? { ...UNSET, version: 0 };
}

export function requiresCodeByDefault(settings: LinkSettings, audience: Audience): boolean {
  return audience === 'company' ? settings.codeForCompany : settings.codeForCandidate;
}

function store(
  { db, workspaceId }: Scope,
  data: Partial<LinkSettings> & { version: number },
): Promise<unknown> {
  return db.linkSettings.upsert({ where: { workspaceId }, create: { workspaceId, ...data }, update: data });
}

export function updateLinkSettings(
  scope: Scope,
  { workspaceId, version, ...changes }: UpdateLinkSettingsInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    // The settings may have no row yet.
    await scope.lock('Workspace', { id: workspaceId });
    await store(scope, { ...changes, version: nextVersion(await getLinkSettings(scope), version) });
    const { version: _version, ...settings } = await getLinkSettings(scope);
    const { codeForCandidate, codeForCompany, rememberDays, allowsLostLink } = settings;
    const expiresAt = DateTime.now().plus({ days: rememberDays }).toJSDate();
    await scope.db.confirmedBrowser.updateMany({
      where: { expiresAt: { gt: expiresAt } },
      data: { expiresAt },
    });
    await recordAudit(scope, 'workspace.link_settings_changed', workspaceId, {
      codeForCandidate,
      codeForCompany,
      rememberDays,
      allowsLostLink,
    });
  });
}

/** For a restore: keeps of each setting whichever is stricter. */
export async function tightenLinkSettings(scope: Scope, later: LinkSettings): Promise<void> {
  if (!(await scope.db.workspace.count())) return;
  const restored = await getLinkSettings(scope);
  const strict = {
    codeForCandidate: restored.codeForCandidate || later.codeForCandidate,
    codeForCompany: restored.codeForCompany || later.codeForCompany,
    rememberDays: Math.min(restored.rememberDays, later.rememberDays),
    allowsLostLink: restored.allowsLostLink && later.allowsLostLink,
  };
  if (Object.entries(strict).some(([key, value]) => restored[key as keyof LinkSettings] !== value))
    await store(scope, { ...strict, version: restored.version + 1 });
}
