import { z } from 'zod';
import {
  audience,
  engagementRef,
  id,
  language,
  listOf,
  searchPaging,
  timestamp,
  workspaceRef,
} from './common.ts';
import { recommendation } from './consensus.ts';
import { defineFailures } from './errors.ts';
import { recipientRef } from './links.ts';
import { reportLook } from './look.ts';
import { richText } from './rich-text.ts';

const sharedNote = z.object({ id: z.string(), text: z.string() });

export const reportCandidate = z.object({
  id: z.string(),
  name: z.string(),
  summary: z.string(),
  /** One for each of the report's competencies, in their order. A score of null means "not observed". */
  results: z.array(
    z.object({ score: z.number().nullable(), comment: z.string(), richComment: richText.optional() }),
  ),
  notes: z.array(sharedNote),
  /** `richSummary` and `richComment` are given where the plain text has lost some formatting. */
  richSummary: richText.optional(),
  strengths: richText.optional(),
  /** Only in a candidate's own report. */
  nextSteps: richText.optional(),
  /** These four are only in the company's. */
  risks: richText.optional(),
  total: z.number().optional(),
  recommendation: recommendation.optional(),
  exercises: z.array(z.object({ name: z.string(), assessors: z.array(z.string()) })).optional(),
});
export type ReportCandidate = z.infer<typeof reportCandidate>;

/**
 * What a report says. It is stored with each version, so a change that old rows don't fit needs a new
 * `format`. It has no place for internal notes, single assessors' scores or their evidence.
 */
export const reportSnapshot = z.object({
  format: z.literal(1),
  audience,
  language,
  senderName: z.string(),
  logoId: z.string().nullable(),
  engagementTitle: z.string(),
  companyName: z.string(),
  /** Lowest first. */
  scale: z.array(z.object({ value: z.number(), label: z.string(), description: z.string() })),
  /** Only the company gets weights and targets. A weight of 1 is left out. */
  competencies: z.array(
    z.object({
      name: z.string(),
      description: z.string(),
      weight: z.number().optional(),
      target: z.number().optional(),
    }),
  ),
  /** Exactly one in a candidate's report. */
  candidates: z.array(reportCandidate),
  /** Notes on the engagement as a whole, which only the company gets. */
  notes: z.array(sharedNote),
  /** Versions from before there was a look have none. */
  look: reportLook.optional(),
});
export type ReportSnapshot = z.infer<typeof reportSnapshot>;

/** A report as its web page gets it. */
export const reportView = z.object({
  id: z.string(),
  /** Null for a draft. */
  version: z.int().nullable(),
  date: timestamp,
  fingerprint: z.string(),
  fileName: z.string(),
  /** Without its notes: the page lists the notes that are shared now. */
  snapshot: reportSnapshot,
});

const reportVersion = z.object({
  id: z.string(),
  version: z.int(),
  status: z.enum(['rendering', 'failed', 'released', 'replaced', 'withdrawn']),
  createdAt: timestamp,
});

export const reportState = recipientRef.extend({
  name: z.string(),
  /** Of what a release would freeze now. Null while there are no agreed results. */
  fingerprint: z.string().nullable(),
  /** Whether a release would give the recipient anything new. */
  isDue: z.boolean(),
  /** Newest first. At most one is `released`. */
  versions: z.array(reportVersion),
});
export const reportStateList = listOf(reportState);
export const engagementReports = z.object({
  company: reportState,
  candidateCount: z.int(),
  agreedCount: z.int(),
  /** How many candidates' reports are due and not withdrawn, and how many are on their way. */
  dueCount: z.int(),
  renderingCount: z.int(),
});

export const releaseProgress = z.object({
  /** Reports, the company's included, that are released but have not reached their recipients yet. */
  pendingCount: z.int(),
});

const dueReport = z.object({ name: z.string(), isCorrection: z.boolean() });
/** What `releaseAll` would release now. */
export const dueReports = z.object({
  candidates: z.array(dueReport),
  company: dueReport.nullable(),
  /** Names these reports as they are now. Opaque. */
  confirmation: z.string(),
  /** Further due reports, which are left out because they lack their approval. */
  unapprovedCount: z.int(),
});

/** What a release or a withdrawal does beyond the report's own text. */
export const reportEffects = z.object({
  /** Candidates in the company's released report who have no agreed result now, and so none in a correction. */
  leaving: z.array(z.string()),
  /** The notes that the recipient reads beside the report. */
  sharedNotes: z.array(z.object({ id: z.string(), excerpt: z.string() })),
});

/** A withdrawn report returns only when it is released by itself, never with the rest. Takes versions newest first. */
export function isWithdrawn(versions: { status: string }[]): boolean {
  return versions.find(({ status }) => status !== 'failed')?.status === 'withdrawn';
}

const omissions = { acceptOmissions: z.boolean().default(false) };
export const listReportsInput = engagementRef.extend(searchPaging.shape);
export const reportRef = z.object({ reportId: id });
export const previewReportFileInput = recipientRef.extend(reportRef.shape);
/** With a fingerprint, the release is refused if the report has changed since it was looked at. */
export const releaseReportInput = recipientRef.extend({ ...omissions, fingerprint: id.nullish() });
export const releaseAllReportsInput = engagementRef.extend({
  ...omissions,
  company: z.boolean().default(true),
  /** From `reports.due`. Reports that have changed or become due since are left out. */
  confirmation: z.string().optional(),
  /** Answers once the reports are queued. Otherwise the call lasts until each has its version. */
  inBackground: z.boolean().default(false),
});
export const withdrawReportInput = recipientRef.extend({
  /** Notes that this recipient is to lose as well. */
  hideNoteIds: z.array(id).max(10_000).default([]),
});
export const releasedReports = z.object({ count: z.int() });

export const MAX_LOGO_BYTES: number = 512 * 1024;
export const MAX_LOGO_PIXELS = 2000;
/** A data URL. */
export const logo = z.string().nullable();
export const workspaceLogo = z.object({ logo });
export const setLogoInput = workspaceRef.extend({
  /** A PNG, or null to remove the logo. */
  base64: z
    .base64()
    .max(Math.ceil(MAX_LOGO_BYTES / 3) * 4)
    .nullable(),
});

export const reportFailures = defineFailures({
  report_not_ready: ['CONFLICT', 'There are no agreed results to report yet.'],
  report_changed: [
    'CONFLICT',
    'The report has changed in the meantime. Look at it again before you release it.',
  ],
  report_unprintable: [
    'BAD_REQUEST',
    'The PDF has no font for some words. Rewrite them, or accept the omissions.',
  ],
  logo_unusable: ['BAD_REQUEST', `The logo must be a PNG of at most ${MAX_LOGO_PIXELS} pixels a side.`],
});

export type ReportView = z.input<typeof reportView>;
export type ReportState = z.input<typeof reportState>;
export type EngagementReports = z.input<typeof engagementReports>;
export type ReleaseReportInput = z.infer<typeof releaseReportInput>;
export type ReleaseAllReportsInput = z.infer<typeof releaseAllReportsInput>;
export type DueReports = z.infer<typeof dueReports>;
export type ReportEffects = z.infer<typeof reportEffects>;
