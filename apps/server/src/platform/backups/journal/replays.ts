import { accountStatus } from '@postern/contract/accounts';
import { type Audience, audience, level } from '@postern/contract/common';
import { z } from 'zod';
import { replayErasure } from '../../../app/privacy/replay-erasure.ts';
import { removeNoteFromReports } from '../../../modules/delivery/reports/remove-note.ts';
import type { InstallationScope, Scope } from '../../db/scope.ts';
import type { JournalEntry } from './files.ts';

type Replay<Within> = (scope: Within, targetId: string, entry: JournalEntry) => Promise<unknown>;

const text = z.string();

const erase: Replay<Scope> = (scope, targetId, { action }) => replayErasure(scope, action, targetId);
const deleteLink: Replay<Scope> = ({ db }, id) => db.link.deleteMany({ where: { id } });
const deleteInvitation: Replay<Scope> = ({ db }, id) => db.memberInvitation.deleteMany({ where: { id } });

async function unshareNote(scope: Scope, id: string, from: Record<Audience, boolean>): Promise<void> {
  const note = await scope.db.note.findUnique({ where: { id } });
  if (!note) return;
  await removeNoteFromReports(scope, note, from);
  const sharedWithCompany = note.sharedWithCompany && !from.company;
  const sharedWithCandidate = note.sharedWithCandidate && !from.candidate;
  await scope.db.note.update({ where: { id }, data: { sharedWithCompany, sharedWithCandidate } });
}

const IN_WORKSPACE: Record<string, Replay<Scope>> = {
  'account.erased': erase,
  'candidate.erased': erase,
  'candidate.deleted': erase,
  'engagement.deleted': erase,
  'engagement.held': async ({ db, workspaceId }, engagementId) => {
    if (!(await db.engagement.count({ where: { id: engagementId } }))) return;
    await db.legalHold.deleteMany({ where: { engagementId } });
    await db.legalHold.create({ data: { workspaceId, engagementId } });
  },

  'link.revoked': deleteLink,
  // The new token is in no backup, and a link that nobody holds should not look alive.
  'link.rotated': deleteLink,
  'link.extended': async ({ db }, id, { details }) => {
    if (!details.expiresAt) return;
    const expiresAt = text.parse(details.expiresAt);
    const OR = [{ expiresAt: null }, { expiresAt: { gt: expiresAt } }];
    await db.link.updateMany({ where: { id, OR }, data: { expiresAt } });
  },

  'document.deleted': ({ db }, id) => db.document.deleteMany({ where: { id } }),
  'document.withdrawn': ({ db }, id, { details }) => {
    const isCompany = audience.parse(details.audience) === 'company';
    const data = isCompany ? { releasedToCompanyAt: null } : { releasedToCandidateAt: null };
    return db.document.updateMany({ where: { id }, data });
  },
  'report.withdrawn': ({ db }, id) => db.report.updateMany({ where: { id }, data: { status: 'withdrawn' } }),
  'note.deleted': async (scope, id) => {
    await unshareNote(scope, id, { company: true, candidate: true });
    await scope.db.note.deleteMany({ where: { id } });
  },
  'note.updated': (scope, id, { details }) =>
    unshareNote(scope, id, {
      company: details.sharedWithCompany === false,
      candidate: details.sharedWithCandidate === false,
    }),
  'offer.withdrawn': ({ db }, id) => db.offer.deleteMany({ where: { id } }),

  'member.removed': async ({ db }, userId) => {
    const { email } = (await db.user.findFirst({ where: { id: userId } })) ?? {};
    if (email) await db.memberInvitation.deleteMany({ where: { email } });
    await db.permission.deleteMany({ where: { userId } });
  },
  'member.grant_removed': ({ db }, userId, { details }) =>
    db.permission.deleteMany({ where: { userId, entityId: text.parse(details.entityId) } }),
  'member.granted': ({ db }, userId, { details }) => {
    const granted = level.parse(details.level);
    const higher = level.options.slice(level.options.indexOf(granted) + 1);
    const where = { userId, entityId: text.parse(details.entityId), level: { in: higher } };
    return db.permission.updateMany({ where, data: { level: granted } });
  },
  'memberInvitation.accepted': deleteInvitation,
  'memberInvitation.cancelled': deleteInvitation,
  'service.revoked': ({ db }, id) => db.service.deleteMany({ where: { id } }),
  'service.rotated': ({ db }, serviceId) => db.serviceKey.deleteMany({ where: { serviceId } }),

  'account.status_changed': async ({ db }, uid, { details }) => {
    const status = accountStatus.parse(details.status);
    if (status !== 'active')
      await db.account.updateMany({ where: { uid, status: { not: 'disabled' } }, data: { status } });
  },
  'account.password_changed': ({ db }, uid) =>
    db.account.updateMany({ where: { uid }, data: { passwordHash: null } }),
  'account.engagement_untied': ({ db }, uid, { details }) =>
    db.accountEngagement.deleteMany({ where: { uid, engagementId: text.parse(details.engagementId) } }),
};

const IN_INSTALLATION: Record<string, Replay<InstallationScope>> = {
  'user.disabled': ({ db }, id, { createdAt }) =>
    db.user.updateMany({ where: { id }, data: { disabledAt: createdAt } }),
  'user.password_changed': ({ db }, id) =>
    db.user.updateMany({ where: { id }, data: { passwordHash: null } }),
};

/** The audit actions that a restore must not undo. Journals hold these names for good, so none may be renamed. */
export const JOURNALED_ACTIONS: string[] = Object.keys({ ...IN_WORKSPACE, ...IN_INSTALLATION });

/**
 * Writes to the tables itself. The operations would refuse where their target is gone, and their audit rows
 * would enter the journal, where a rotation replayed as a revocation would later kill the new link too.
 */
export async function repeatChange(scope: InstallationScope, entry: JournalEntry): Promise<void> {
  const { workspaceId, action, targetId } = entry;
  if (workspaceId) await IN_WORKSPACE[action]?.(scope.within(workspaceId), targetId, entry);
  else await IN_INSTALLATION[action]?.(scope, targetId, entry);
}
