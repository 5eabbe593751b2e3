import type { Language } from '@postern/contract/common';

interface Occasion {
  firm: string;
  title: string;
  name: string;
  url: string;
  /** The last moment of the assignment, with its time zone. */
  until: string;
}

export const INVITATION_MAIL: Record<
  Language,
  (occasion: Occasion) => { subject: string; paragraphs: string[] }
> = {
  en: ({ firm, title, name, url, until }) => ({
    subject: `${firm} invites you to assess: ${title}`,
    paragraphs: [
      name ? `Hello ${name},` : 'Hello,',
      `${firm} invites you to be an assessor in “${title}”. Open this link to accept and to see your day:`,
      url,
      `The link is personal and works once. Your access ends on ${until}.`,
      firm,
    ],
  }),
  de: ({ firm, title, name, url, until }) => ({
    subject: `${firm} lädt Sie als Beobachter:in ein: ${title}`,
    paragraphs: [
      name ? `Guten Tag ${name},` : 'Guten Tag,',
      `${firm} lädt Sie als Beobachter:in zu „${title}“ ein. Über diesen Link nehmen Sie an und sehen Ihren Tag:`,
      url,
      `Der Link ist persönlich und gilt einmal. Ihr Zugang endet am ${until}.`,
      firm,
    ],
  }),
};
