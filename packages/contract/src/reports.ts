import { z } from 'zod';

const sharedNote = z.object({ id: z.string(), text: z.string() });

export const reportCandidate = z.object({
  id: z.string(),
  name: z.string(),
  summary: z.string(),
  /** One for each of the report's competencies, in their order. A score of null means "not observed". */
  results: z.array(z.object({ score: z.number().nullable(), comment: z.string() })),
  notes: z.array(sharedNote),
});
export type ReportCandidate = z.infer<typeof reportCandidate>;

/**
 * What a report says. It is stored with each version, so a change that old rows don't fit needs a new
 * `format`. It has no place for internal notes, single assessors' scores or their evidence.
 */
export const reportSnapshot = z.object({
  format: z.literal(1),
  audience: z.enum(['company', 'candidate']),
  language: z.enum(['en', 'de']),
  senderName: z.string(),
  engagementTitle: z.string(),
  companyName: z.string(),
  /** Lowest first. */
  scale: z.array(z.object({ value: z.number(), label: z.string(), description: z.string() })),
  competencies: z.array(z.object({ name: z.string(), description: z.string() })),
  /** Exactly one in a candidate's report. */
  candidates: z.array(reportCandidate),
  /** Notes on the engagement as a whole, which only the company gets. */
  notes: z.array(sharedNote),
});
export type ReportSnapshot = z.infer<typeof reportSnapshot>;
