import { z } from 'zod';
import { DEFAULT_COLOUR } from './colour.ts';
import { audience, language, line, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';
import {
  CANDIDATE_SECTIONS,
  COMPANY_PARTS,
  COMPANY_SECTIONS,
  FIXED_SECTIONS,
  type Section,
} from './report-sections.ts';
import { fromPlainText, richText, richTextOf } from './rich-text.ts';

export const MAX_STANDING_TEXT_LENGTH = 6000;
export const MAX_FOOTER_LENGTH = 200;
export const MAX_SIGNATURE_BYTES: number = 128 * 1024;

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'Must be a colour such as #1f4e5f');
/** `mixed` has a serif for the text and a sans-serif for tables. */
export const typeface = z.enum(['mixed', 'serif', 'sans']);
/** A page in the firm's colour, a white page, or only a title above the text. */
export const cover = z.enum(['colour', 'plain', 'none']);

/** Those that are shown, in their order. */
function orderOf<const Name extends Section>(names: readonly [Name, ...Name[]]): z.ZodType<Name[], Name[]> {
  const fixed = names.filter((name) => FIXED_SECTIONS.some((other) => other === name));
  return z
    .array(z.enum(names))
    .max(names.length)
    .refine((chosen) => new Set(chosen).size === chosen.length, 'Must name each section at most once')
    .refine((chosen) => fixed.every((name) => chosen.includes(name)), `Must include ${fixed.join()}`);
}

const standingText = richTextOf(MAX_STANDING_TEXT_LENGTH);
const inBothLanguages = z.object({ en: standingText, de: standingText });
const standingTexts = z.object({
  introduction: inBothLanguages,
  method: inBothLanguages,
  closing: inBothLanguages,
});

export const look = z.object({
  colour,
  typeface,
  cover,
  footer: line(MAX_FOOTER_LENGTH),
  signerName: line(100),
  signerRole: line(100),
  /** A PNG of the handwriting, in Base64. */
  signatureImage: z
    .base64()
    .max(Math.ceil(MAX_SIGNATURE_BYTES / 3) * 4)
    .nullable(),
  companySections: orderOf(COMPANY_SECTIONS),
  companyParts: orderOf(COMPANY_PARTS),
  companyTexts: standingTexts,
  candidateSections: orderOf(CANDIDATE_SECTIONS),
  candidateTexts: standingTexts,
});
export type Look = z.infer<typeof look>;

/** Its version is 0 until it is first saved. */
export const savedLook = look.extend({ version: z.int() });
export const saveLookInput = workspaceRef
  .extend(look.partial().shape)
  .extend({ version: z.int().optional() });
export const previewLookInput = workspaceRef.extend({ look, audience, language });
/** The pages of a made-up report, as data URLs of pictures. */
export const lookPreview = z.object({ pages: z.array(z.string()) });

/** What the portal takes on. */
export const portalLook = z.object({ colour: z.string(), typeface, footer: z.string() });

/** The logo is a data URL. Either is null until the firm has chosen one. */
export const letterhead = z.object({ logo: z.string().nullable(), look: portalLook.nullable() });

const section = z.enum([...COMPANY_SECTIONS, ...COMPANY_PARTS, ...CANDIDATE_SECTIONS]);

/** The look as one version of a report keeps it: for its audience, in its language. */
export const reportLook = portalLook.extend({
  cover,
  /** `imageId` is the picture's SHA-256. */
  signer: z.object({ name: z.string(), role: z.string(), imageId: z.string().nullable() }),
  sections: z.array(section),
  parts: z.array(section),
  texts: z.object({ introduction: richText, method: richText, closing: richText }),
});

function withMethod(en: string, de: string): Look['companyTexts'] {
  const none = { en: [], de: [] };
  return { introduction: none, method: { en: fromPlainText(en), de: fromPlainText(de) }, closing: none };
}

export const DEFAULT_LOOK: Look = {
  colour: DEFAULT_COLOUR,
  typeface: 'mixed',
  cover: 'colour',
  footer: '',
  signerName: '',
  signerRole: '',
  signatureImage: null,
  companySections: [...COMPANY_SECTIONS],
  companyParts: [...COMPANY_PARTS],
  companyTexts: withMethod(
    'Every candidate was assessed against the same competencies, on the same scale. Each score was agreed after the exercises, and describes the behaviour seen in them. It is one source for a decision, to be read beside experience and references.',
    'Alle Teilnehmenden wurden anhand derselben Kompetenzen und derselben Skala eingeschätzt. Jeder Wert wurde nach den Übungen abgestimmt und beschreibt das dort gezeigte Verhalten. Er ist eine Grundlage der Entscheidung, neben Berufserfahrung und Referenzen.',
  ),
  candidateSections: [...CANDIDATE_SECTIONS],
  candidateTexts: withMethod(
    'Your scores were agreed after the exercises. They describe the behaviour that you showed there, against the competencies in this report. They are a picture of that occasion, and no judgement of you as a person.',
    'Ihre Werte wurden nach den Übungen abgestimmt. Sie beschreiben das Verhalten, das Sie dort gezeigt haben, gemessen an den Kompetenzen in diesem Bericht. Sie sind eine Momentaufnahme und kein Urteil über Sie als Person.',
  ),
};

export const lookFailures = defineFailures({
  signature_unusable: ['BAD_REQUEST', 'The signature must be a PNG of at most 2000 pixels a side.'],
});

export type SavedLook = z.infer<typeof savedLook>;
export type SaveLookInput = z.infer<typeof saveLookInput>;
export type PreviewLookInput = z.infer<typeof previewLookInput>;
export type PortalLook = z.infer<typeof portalLook>;
export type Letterhead = z.infer<typeof letterhead>;
export type ReportLook = z.infer<typeof reportLook>;
