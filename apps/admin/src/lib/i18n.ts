import type { Language } from '@postern/contract/common';
import i18next from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';

const STORAGE_KEY = 'postern.language';

export const LANGUAGE_OPTIONS: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'de', label: 'Deutsch' },
];

/** Empty for no language. */
export function languageName(language: string | null): string {
  return LANGUAGE_OPTIONS.find(({ value }) => value === language)?.label ?? '';
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type Translate<Key extends string> = (
  key: WithoutPlural<Key>,
  values?: Record<string, unknown>,
) => string;

export interface Texts<Key extends string> {
  /** The hook: the component renders again when the language changes. */
  (): Translate<Key>;
  /** For code outside components. */
  translate: Translate<Key>;
}

function asLanguage(tag: string): Language {
  return tag.startsWith('de') ? 'de' : 'en';
}

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
});

void i18next.use(initReactI18next).init({
  lng: asLanguage(localStorage.getItem(STORAGE_KEY) ?? navigator.language),
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes.
  interpolation: { escapeValue: false },
});

/**
 * A feature's texts. The English keys are the type: German must have the same ones.
 * @example export const useTexts = defineTexts('links', { en: { title: 'Links' }, de: { title: 'Links' } })
 */
export function defineTexts<Key extends string>(
  namespace: string,
  texts: { en: Record<Key, string>; de: Record<NoInfer<Key>, string> },
): Texts<Key> {
  i18next.addResourceBundle('en', namespace, texts.en);
  i18next.addResourceBundle('de', namespace, texts.de);
  const translate: Translate<Key> = (key, values = {}) =>
    i18next.t(String(key), { ns: namespace, replace: values, count: pluralCount(values) });

  function useTexts(): Translate<Key> {
    useLanguage();
    return translate;
  }
  return Object.assign(useTexts, { translate });
}

function pluralCount({ count }: Record<string, unknown>): number | undefined {
  return typeof count === 'number' ? count : undefined;
}

export function currentLanguage(): Language {
  return asLanguage(i18next.language);
}

export function useLanguage(): Language {
  return asLanguage(useTranslation().i18n.language);
}

export function setLanguage(tag: string): void {
  localStorage.setItem(STORAGE_KEY, asLanguage(tag));
  void i18next.changeLanguage(asLanguage(tag));
}
