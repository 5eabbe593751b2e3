import type { EventType } from '@postern/contract/events';
import { z } from 'zod';
import type { Happening } from '../../../platform/audit/signal.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getEventSettings } from './event-settings.ts';
import { type NewEvent, recordEvents } from './record-events.ts';

/** Gives the event's data, or null if this time there is nothing to tell. */
type Derive = (scope: Scope, happening: Happening) => Promise<object | null> | object | null;

function targetAs(key: string): Derive {
  return (_scope, { targetId, details }) => ({ ...details, [key]: targetId });
}

/** The first release's journal does not say whose document it was. */
const ofDeletedDocument: Derive = (_scope, { targetId, details }) =>
  'engagementId' in details ? { ...details, documentId: targetId } : null;

const ofCandidate: Derive = async ({ db }, { targetId }) => {
  const found = await db.candidate.findUnique({ where: { id: targetId }, select: { engagementId: true } });
  return found && { ...found, candidateId: targetId };
};

const ofReport: Derive = async ({ db }, { targetId }) => {
  const found = await db.report.findUnique({
    where: { id: targetId },
    select: { engagementId: true, candidateId: true, audience: true, version: true },
  });
  return found && { ...found, reportId: targetId };
};

const read = z.object({ reportId: z.string().nullable(), documentId: z.string().nullable() });

/** A page that holds neither a report nor a document, such as a briefing, is no report. */
export function isReportRead(details: unknown): boolean {
  const { reportId, documentId } = read.parse(details);
  return Boolean(reportId ?? documentId);
}

const ifReportRead: Derive = async (_scope, { targetId, details }) =>
  isReportRead(details) ? { ...details, linkId: targetId } : null;

const debit = z.object({ amount: z.number(), balanceAfter: z.number() });

const ifFellLow: Derive = async (scope, { targetId, details }) => {
  const { amount, balanceAfter } = debit.parse(details);
  const { lowBalanceAt } = await getEventSettings(scope);
  const fellTo = (mark: number): boolean => balanceAfter <= mark && balanceAfter + amount > mark;
  return fellTo(lowBalanceAt) || fellTo(0) ? { uid: targetId } : null;
};

/** The audit event or signal, the event that it becomes, and how. */
type Source = [action: string, type: EventType, derive: Derive];

const ERASURES: Source[] = [
  ['account.erased', 'account.erased', targetAs('uid')],
  ['engagement.deleted', 'engagement.deleted', targetAs('engagementId')],
];

const SOURCES: Source[] = [
  // The audit log also has the releases and withdrawals that changed nothing.
  ['document.shown', 'document.released', targetAs('documentId')],
  ['document.hidden', 'document.withdrawn', targetAs('documentId')],
  ['document.deleted', 'document.deleted', ofDeletedDocument],
  // The audit log's `report.released` comes before the typesetting, which may still fail.
  ['report.ready', 'report.released', ofReport],
  ['report.withdrawn', 'report.withdrawn', ofReport],
  ['link.read', 'report.read', ifReportRead],
  ['candidate.consent_given', 'consent.given', ofCandidate],
  ['candidate.consent_withdrawn', 'consent.withdrawn', ofCandidate],
  ['candidate.result_agreed', 'result.agreed', ofCandidate],
  ['candidate.result_reopened', 'result.reopened', ofCandidate],
  ['account.purchased', 'purchase.completed', targetAs('uid')],
  ['account.purchased', 'account.balance_low', ifFellLow],
  ['account.charged', 'account.balance_low', ifFellLow],
  ['account.deducted', 'account.balance_low', ifFellLow],
  ...ERASURES,
];

/** Another system may know of someone who was added after the backup, and would send them again. */
const MOOT_SOURCES: Source[] = [
  ['candidate.erased', 'candidate.erased', targetAs('candidateId')],
  ['candidate.deleted', 'candidate.erased', targetAs('candidateId')],
  ...ERASURES,
];

export async function deriveEvents(scope: Scope, happenings: Happening[]): Promise<void> {
  const events: NewEvent[] = [];
  for (const happening of happenings) {
    const sources = happening.isMoot ? MOOT_SOURCES : SOURCES;
    for (const [, type, derive] of sources.filter(([action]) => action === happening.action)) {
      const data = await derive(scope, happening);
      if (data) events.push({ type, data });
    }
  }
  await recordEvents(scope, events);
}
