import { type CandidateDesk, standardConsent } from '@postern/contract/briefing';
import type { Language } from '@postern/contract/common';
import type { Briefing, Consent } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { readCandidateEntries } from '../../assessment/index.ts';
import { type Correspondents, describeCorrespondents } from '../portal/describe-sender.ts';
import { isBriefingCurrent } from './briefed.ts';

export interface OneCandidate extends Subject {
  candidateId: string;
}

const BRIEFING = defineQuery<keyof Subject, Briefing & { isCurrent: boolean }>(
  'briefing',
  ['engagementId', 'candidateId'],
  `SELECT *, ${isBriefingCurrent('asked."candidateId"')} AS "isCurrent"
   FROM "Briefing" b WHERE "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"`,
);

function inLanguage(language: Language, en: string, de: string): string {
  return (language === 'de' ? [de, en] : [en, de]).find((text) => text.trim()) ?? '';
}

export function latestConsent({ db }: Scope, candidateId: string): Promise<Consent | null> {
  return db.consent.findFirst({ where: { candidateId }, orderBy: { position: 'desc' } });
}

function consentOf(
  { asksConsent, consentEn, consentDe }: Briefing,
  latest: Consent | null,
  { sender, engagement }: Correspondents,
): CandidateDesk['consent'] {
  if (!asksConsent && !latest) return null;
  if (latest?.isGiven) return { wording: latest.wording, latest };
  const own = inLanguage(sender.language, consentEn, consentDe);
  return {
    wording: own || standardConsent(sender.language, sender.workspaceName, engagement.companyName),
    latest,
  };
}

/** The company has none. */
export async function readDesk(scope: Scope, { engagementId, candidateId }: Subject): Promise<CandidateDesk> {
  const [briefing] = candidateId ? await scope.ask(BRIEFING, { engagementId, candidateId }) : [];
  if (!briefing || !candidateId) return { briefing: null, consent: null };
  const correspondents = await describeCorrespondents(scope, { engagementId, candidateId });
  const consent = consentOf(briefing, await latestConsent(scope, candidateId), correspondents);
  if (!briefing.isCurrent) return { briefing: null, consent };
  const { language } = correspondents.sender;
  return {
    briefing: {
      text: inLanguage(language, briefing.textEn, briefing.textDe),
      timetable: briefing.showsTimetable ? await readCandidateEntries(scope, candidateId, language) : [],
      asksAttendance: briefing.asksAttendance,
      attendance: await scope.db.attendance.findUnique({ where: { candidateId } }),
    },
    consent,
  };
}
