import { z } from 'zod';
import {
  candidateRef,
  engagementRef,
  type Language,
  listOf,
  paragraphs,
  readVersion,
  searchPaging,
  subjectRef,
  timestamp,
} from './common.ts';
import { defineFailures } from './errors.ts';
import { MAX_NOTE_LENGTH, MAX_REPLY_LENGTH } from './limits.ts';
import { candidateEntry } from './timetable.ts';

const MAX_CONSENT_LENGTH = 5000;

export const briefing = z.object({
  /** Whether candidates see the text, their timetable and the question of attendance. */
  isShown: z.boolean(),
  /** A candidate reads the text in their language or, where that is empty, the other. */
  textEn: paragraphs(MAX_NOTE_LENGTH),
  textDe: paragraphs(MAX_NOTE_LENGTH),
  showsTimetable: z.boolean(),
  asksAttendance: z.boolean(),
  /** Holds whether or not the briefing is shown. */
  asksConsent: z.boolean(),
  consentEn: paragraphs(MAX_CONSENT_LENGTH),
  consentDe: paragraphs(MAX_CONSENT_LENGTH),
});
export const savedBriefing = briefing.extend({ version: z.int() });
export const saveBriefingInput = engagementRef
  .extend(briefing.partial().shape)
  .extend({ version: readVersion });

/** For a firm that has written none of its own. */
export function standardConsent(language: Language, firm: string, company: string): string {
  return language === 'de'
    ? `Ich willige ein, dass ${firm} die Ergebnisse meines Assessments und die Unterlagen dazu an ${company} weitergibt.`
    : `I agree that ${firm} passes the results of my assessment, and the documents about it, to ${company}.`;
}

const attendance = z.object({ attends: z.boolean(), message: z.string(), repliedAt: timestamp });
const consentRecord = z.object({
  isGiven: z.boolean(),
  wording: z.string(),
  byStaff: z.boolean(),
  at: timestamp,
});

export const candidateReplies = z.object({
  id: z.string(),
  name: z.string(),
  attendance: attendance.nullable(),
  /** Newest first. */
  consents: z.array(consentRecord),
  /** Nothing about them reaches the company. */
  isWithheld: z.boolean(),
});
export const replyList = listOf(candidateReplies).extend({
  /** Of the whole subject, whatever the search and the page. */
  summary: z.object({ total: z.int(), attending: z.int(), declining: z.int(), withheld: z.int() }),
});
export const listRepliesInput = subjectRef.extend(searchPaging.shape);
export const recordConsentInput = candidateRef.extend({
  isGiven: z.boolean(),
  /** What staff had before them. If it has been reworded since, nothing is recorded. */
  wording: paragraphs(MAX_CONSENT_LENGTH).optional(),
});

/** What a candidate's page shows beside the report. */
export const candidateDesk = z.object({
  /** Null unless it is shown, and again once their report is released or the engagement is closed. */
  briefing: z
    .object({
      text: z.string(),
      timetable: z.array(candidateEntry),
      asksAttendance: z.boolean(),
      attendance: attendance.nullable(),
    })
    .nullable(),
  /** Null where it was never asked for. `wording` is what they agreed to, or would agree to now. */
  consent: z.object({ wording: z.string(), latest: consentRecord.nullable() }).nullable(),
});
export const replyInput = z.object({
  attends: z.boolean(),
  message: paragraphs(MAX_REPLY_LENGTH).default(''),
});
export const giveConsentInput = z.object({ wording: paragraphs(MAX_CONSENT_LENGTH) });

export const briefingFailures = defineFailures({
  attendance_not_asked: ['CONFLICT', 'No reply on attendance is asked for.'],
  consent_not_asked: ['CONFLICT', 'No consent is asked for.'],
  consent_reworded: ['CONFLICT', 'The wording has changed. Read it again before you agree.'],
});

export type Briefing = z.infer<typeof briefing>;
export type SaveBriefingInput = z.infer<typeof saveBriefingInput>;
export type ReplyList = z.input<typeof replyList>;
export type CandidateDesk = z.input<typeof candidateDesk>;
export type ReplyInput = z.infer<typeof replyInput>;
