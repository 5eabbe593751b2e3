import type { Language } from '@postern/contract/common';

/** Follows the link, whatever the firm's wording. `until` is the assignment's last moment, with its time zone. */
export const ABOUT_THE_LINK: Record<Language, (until: string) => string> = {
  en: (until) => `The link is personal and works once. Your access ends on ${until}.`,
  de: (until) => `Der Link ist persönlich und gilt einmal. Ihr Zugang endet am ${until}.`,
};
