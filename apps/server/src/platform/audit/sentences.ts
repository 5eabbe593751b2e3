import type { Language } from '@postern/contract/common';
import { ACCESS_SENTENCES } from './wording/access.ts';
import { ASSESSMENT_SENTENCES } from './wording/assessment.ts';
import { CREDIT_SENTENCES } from './wording/credits.ts';
import { ENGAGEMENT_SENTENCES } from './wording/engagements.ts';

/**
 * What follows the actor's name, in English and German. `{target}` is the target's name. `{subject}` is too,
 * but once the target is gone it is the candidate or engagement in the details.
 * `{credits}` is the amount with its unit. Other keys are details.
 */
export const SENTENCES: Record<string, string[]> = {
  ...ACCESS_SENTENCES,
  ...ASSESSMENT_SENTENCES,
  ...ENGAGEMENT_SENTENCES,
  ...CREDIT_SENTENCES,
};

/** For details that are words. */
export const WORDS: Map<string, Record<Language, string>> = new Map([
  ['company', { en: 'the company', de: 'das Unternehmen' }],
  ['candidate', { en: 'the candidate', de: 'die Kandidat:in' }],
  ['read', { en: 'Read', de: 'Lesen' }],
  ['write', { en: 'Write', de: 'Schreiben' }],
  ['admin', { en: 'Admin', de: 'Admin' }],
  ['active', { en: 'active', de: 'aktiv' }],
  ['suspended', { en: 'suspended', de: 'ausgesetzt' }],
  ['disabled', { en: 'disabled', de: 'deaktiviert' }],
]);

export function creditsOf(amount: number, language: Language): string {
  const unit = language === 'en' ? 'credit' : 'Credit';
  return `${amount.toLocaleString(language)} ${unit}${amount === 1 ? '' : 's'}`;
}

/** An action from another version of Postern shows as its code. */
export function predicateOf(action: string, language: Language, fill: (key: string) => string): string {
  const template = SENTENCES[action]?.[language === 'en' ? 0 : 1] ?? `${action} {target}`;
  return template.replace(/\{(\w+)\}/g, (_placeholder, key: string) => fill(key));
}
