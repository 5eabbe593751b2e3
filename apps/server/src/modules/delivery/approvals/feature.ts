import { z } from 'zod';
import { defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { approvalsRouter } from './router.ts';
import { requireApprovals } from './rule.ts';

const events = defineEvents({
  'workspace.approval_required': {
    en: 'required a colleague’s approval for each report',
    de: 'hat für jeden Bericht das Vier-Augen-Prinzip eingeschaltet',
    replay: requireApprovals,
    takenBackBy: 'workspace.approval_waived',
  },
  'workspace.approval_waived': {
    en: 'allowed reports to be released without approval',
    de: 'hat das Vier-Augen-Prinzip für Berichte ausgeschaltet',
    replay: onlyRemember,
  },
  'report.approval_requested': {
    en: 'asked for approval of the report for {target}',
    de: 'hat um Prüfung des Berichts für {target} gebeten',
    details: z.object({ reviewerId: z.string() }),
    replay: null,
  },
  'report.approved': {
    en: 'approved the report for {target}',
    de: 'hat den Bericht für {target} genehmigt',
    replay: null,
  },
  'report.returned': {
    en: 'returned the report for {target} to its author',
    de: 'hat den Bericht für {target} zur Überarbeitung zurückgegeben',
    replay: ({ db }, targetId, _details, at) =>
      db.approval.deleteMany({ where: { targetId, status: 'approved', changedAt: { lt: at } } }),
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    approvals: typeof events;
  }
}

export const approvals = {
  admin: { approvals: approvalsRouter },
  events,
  exportCandidate: async ({ db }, where) => ({
    sections: {
      reportApproval: await db.approval.findFirst({
        where,
        select: { status: true, comment: true, changedAt: true },
      }),
    },
  }),
  // The comment on the company's report may be about them.
  async eraseCandidates({ db }, { engagementId }) {
    await db.approval.updateMany({ where: { targetId: engagementId }, data: { comment: '' } });
    return {};
  },
} satisfies Feature;
