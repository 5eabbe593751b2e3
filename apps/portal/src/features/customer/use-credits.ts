import { useFormat } from '../../lib/format.ts';
import { useTexts } from './texts.ts';

/** Returns a function that writes an amount as "1 credit" or "1,200 credits". */
export function useCredits(): (count: number) => string {
  const t = useTexts();
  const { number } = useFormat();
  return (count) => t('credits', { count, number: number(count) });
}
