import { z } from 'zod';
import {
  type Audience,
  candidateRef,
  id,
  language,
  listOf,
  name,
  readVersion,
  searchPaging,
  workspaceRef,
} from './common.ts';
import { MAX_COMMENT_LENGTH, MAX_SUMMARY_LENGTH } from './consensus.ts';
import { defineFailures } from './errors.ts';
import { MAX_COMPETENCIES, MAX_SCALE_LEVELS } from './plan.ts';
import { type RichText, richText, richTextOf } from './rich-text.ts';

export const SECTIONS = ['summary', 'companySummary', 'strengths', 'risks', 'nextSteps'] as const;
export type TextSection = (typeof SECTIONS)[number];

/** Who reads each text. Comments on competencies go to both. The company gets `summary` only while it has none of its own. */
export const READERS: Record<TextSection, Audience[]> = {
  summary: ['candidate'],
  companySummary: ['company'],
  strengths: ['candidate', 'company'],
  risks: ['company'],
  nextSteps: ['candidate'],
};

/** A section's name, or `commentKey` of a competency. */
export type TextKey = string;
export type Texts = Record<TextKey, RichText>;

export function commentKey(competencyId: string): TextKey {
  return `comment:${competencyId}`;
}

export function maxLengthOf(key: TextKey): number {
  return key.startsWith('comment:') ? MAX_COMMENT_LENGTH : MAX_SUMMARY_LENGTH;
}

const texts = z.record(z.string(), richText);

/** Null until a result has been saved, and while the caller's own ratings are outstanding. */
export const resultTexts = z
  .object({
    /** The result's, as in `consensus.get`. */
    version: z.int(),
    /** Of the candidate's report. */
    language,
    companyLanguage: language,
    texts,
    /** For comments: the text block for the agreed score, with the candidate's name in it. */
    drafts: texts,
  })
  .nullable();

export const saveTextsInput = candidateRef.extend({
  version: readVersion,
  /** Only those to change. */
  texts: z.partialRecord(z.enum(SECTIONS), richTextOf(MAX_SUMMARY_LENGTH)).default({}),
  /** By the competency's id. */
  comments: z
    .record(id, richTextOf(MAX_COMMENT_LENGTH))
    .refine((all) => Object.keys(all).length <= MAX_COMPETENCIES, 'Names too many competencies')
    .default({}),
});

/** In any case, since German writes "Name". */
export const NAME_PLACEHOLDER: RegExp = /\{name\}/i;
/** Leaves room for the name within a comment's limit. */
export const MAX_BLOCK_LENGTH = 1500;

export const textBlockFields = z.object({
  competency: name,
  score: z.int().min(1).max(MAX_SCALE_LEVELS),
  language,
  text: richTextOf(MAX_BLOCK_LENGTH).min(1),
});
export const textBlock = z.object({
  id: z.string(),
  competency: z.string(),
  score: z.int(),
  language,
  text: richText,
  version: z.int(),
});
export const textBlockList = listOf(textBlock);
export const textBlockRef = z.object({ textBlockId: id });
export const listTextBlocksInput = workspaceRef.extend(searchPaging.shape);
export const createTextBlockInput = workspaceRef.extend(textBlockFields.shape);
export const updateTextBlockInput = textBlockRef.extend({
  ...textBlockFields.partial().shape,
  version: readVersion,
});

export const textFailures = defineFailures({
  result_not_saved: ['CONFLICT', 'Save the result first. Its texts can be written afterwards.'],
  text_block_exists: ['CONFLICT', 'There is already a text block for this competency, score and language.'],
});

export type ResultTexts = z.infer<typeof resultTexts>;
export type SaveTextsInput = z.infer<typeof saveTextsInput>;
export type TextBlock = z.infer<typeof textBlock>;
export type TextBlockFields = z.infer<typeof textBlockFields>;
export type UpdateTextBlockInput = z.infer<typeof updateTextBlockInput>;
