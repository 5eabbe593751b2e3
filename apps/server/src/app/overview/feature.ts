import type { Feature } from '../../platform/feature.ts';
import { candidateListRouter, overviewRouter } from './router.ts';
export const overview = {
  admin: { overview: overviewRouter, candidates: candidateListRouter },
} satisfies Feature;
