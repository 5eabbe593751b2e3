import { z } from 'zod';
import { language, line, paragraphs, readVersion, workspaceRef } from './common.ts';

/** Mails with a code or a password link are not among them, and keep their wording. */
export const mailKind = z.enum([
  'candidate',
  'company',
  'briefing',
  'candidateNews',
  'companyNews',
  'assessor',
]);

/** Each is written in braces. `name` is the recipient's; `contact` and `email` are the workspace's contact. */
export const PLACEHOLDERS = ['name', 'firm', 'title', 'company', 'contact', 'email'] as const;
export type MailValues = Record<(typeof PLACEHOLDERS)[number], string>;

export const MAX_WORDING_LENGTH = 2000;

export const PLACEHOLDER: RegExp = /\{([^{}\n]*)\}/g;

export function unknownPlaceholders(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)]
    .filter(([, name]) => !PLACEHOLDERS.some((known) => known === name))
    .map(([written]) => written);
}

function part(text: z.ZodString): z.ZodString {
  return text.refine(
    (typed) => unknownPlaceholders(typed).length === 0,
    `Must have no placeholder but ${PLACEHOLDERS.map((name) => `{${name}}`).join(', ')}`,
  );
}

/** Plain text. The link and the sentences about it stand between `opening` and `closing`. */
export const wording = z.object({
  subject: part(line(200)),
  greeting: part(line(200)),
  opening: part(paragraphs(MAX_WORDING_LENGTH).trim()),
  closing: part(paragraphs(MAX_WORDING_LENGTH).trim()),
});
export const WORDING_PARTS = wording.keyof().options;

const mail = z.object({ kind: mailKind, language });

/** Every mail in both languages, as it is sent. The version is 0 until it is first saved. */
export const wordingList = z.array(
  mail.extend({ ...wording.shape, isStandard: z.boolean(), version: z.int() }),
);

/** A part that is left out stays as it is. An empty one becomes the standard again. */
export const saveWordingInput = workspaceRef.extend({
  ...mail.shape,
  ...wording.partial().shape,
  version: readVersion,
});

export type MailKind = z.infer<typeof mailKind>;
export type Wording = z.infer<typeof wording>;
export type SavedWording = z.infer<typeof wordingList>[number];
export type SaveWordingInput = z.infer<typeof saveWordingInput>;
