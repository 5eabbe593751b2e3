export { assessors } from './assessors/feature.ts';
export { consensus } from './consensus/feature.ts';
export { day } from './day/feature.ts';
export { plan } from './plan/feature.ts';
export { planTemplates } from './plan-templates/feature.ts';
export { ratings } from './ratings/feature.ts';
export { textBlocks } from './text-blocks/feature.ts';
export { texts } from './texts/feature.ts';
