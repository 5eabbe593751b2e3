export { candidates } from './candidates/feature.ts';
export { engagements } from './engagements/feature.ts';
export { candidateImport } from './import/feature.ts';
