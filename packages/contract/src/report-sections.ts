// Without Zod, so that the portal can use it. Each list is in its usual order.

export const COMPANY_SECTIONS = [
  'overview',
  'introduction',
  'candidates',
  'method',
  'scale',
  'closing',
] as const;
/** What the company reads about each candidate. */
export const COMPANY_PARTS = ['profile', 'summary', 'strengths', 'risks', 'comments', 'exercises'] as const;
export const CANDIDATE_SECTIONS = [
  'introduction',
  'profile',
  'summary',
  'strengths',
  'nextSteps',
  'comments',
  'method',
  'scale',
  'closing',
] as const;
/** The sections that the firm writes once. */
export const STANDING_TEXTS = ['introduction', 'method', 'closing'] as const;
/** These hold the scores, so they can be moved but not left out. */
export const FIXED_SECTIONS = ['candidates', 'profile'] as const;

export type Section = (typeof COMPANY_SECTIONS | typeof COMPANY_PARTS | typeof CANDIDATE_SECTIONS)[number];
export type StandingText = (typeof STANDING_TEXTS)[number];
