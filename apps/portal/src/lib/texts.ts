import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import './language.ts';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type Translate<Key> = (key: WithoutPlural<Key>, values?: Record<string, string | number>) => string;

/**
 * Registers a feature's texts and returns its hook. A key missing from either language does not compile.
 *
 * @example
 * export const useTexts = defineTexts('shop', { en: { buy: 'Buy {{name}}' }, de: { buy: '{{name}} kaufen' } });
 */
export function defineTexts<Key extends string>(
  feature: string,
  texts: { en: Record<Key, string>; de: Record<NoInfer<Key>, string> },
): () => Translate<Key> {
  for (const [language, bundle] of Object.entries(texts)) {
    i18next.addResourceBundle(language, feature, bundle);
  }
  return function useTexts(): Translate<Key> {
    const { t } = useTranslation(feature);
    return (key, values = {}) => t(key, values);
  };
}
