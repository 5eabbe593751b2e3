import i18next from 'i18next';
import { useLayoutEffect } from 'react';
import { initReactI18next, useTranslation } from 'react-i18next';

export const LANGUAGES = { en: 'English', de: 'Deutsch' } as const;
export type Language = keyof typeof LANGUAGES;

function isLanguage(tag: string | null): tag is Language {
  return tag !== null && Object.hasOwn(LANGUAGES, tag);
}

// The reader's choice lives in the address, so that it survives a reload and the browser stores nothing.
function chosenLanguage(): Language | undefined {
  const tag = new URLSearchParams(location.search).get('lang');
  return isLanguage(tag) ? tag : undefined;
}

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
});
void i18next.use(initReactI18next).init({
  lng: chosenLanguage() ?? navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? 'en',
  fallbackLng: 'en',
  resources: {},
  // React escapes, and a value is never searched for further placeholders.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

export function useLanguage(): Language {
  const { language } = useTranslation().i18n;
  return isLanguage(language) ? language : 'en';
}

export function chooseLanguage(language: Language): void {
  const url = new URL(location.href);
  url.searchParams.set('lang', language);
  history.replaceState(history.state, '', url);
  void i18next.changeLanguage(language);
}

/** Shows the page in the recipient's language, unless the reader has chosen one. */
export function useRecipientLanguage(language: Language | undefined): void {
  useLayoutEffect(() => {
    if (language && !chosenLanguage()) void i18next.changeLanguage(language);
  }, [language]);
}
