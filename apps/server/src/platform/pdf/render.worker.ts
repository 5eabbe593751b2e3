import { unprintableWords } from './runs.ts';

export { typeset } from './typeset.ts';

export function findUnprintable(texts: string[]): string[] {
  return [...new Set(texts.flatMap(unprintableWords))];
}
