import type { Language } from '@postern/contract/common';
import type { Feature } from '../feature.ts';
import { findEvent } from './events.ts';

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
export function predicateOf(
  features: Feature[],
  action: string,
  language: Language,
  fill: (key: string) => string,
): string {
  const template = findEvent(features, action)?.[language] ?? `${action} {target}`;
  return template.replace(/\{(\w+)\}/g, (_placeholder, key: string) => fill(key));
}
