import { inject } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    short: boolean;
    seed: number;
  }
}

export const IS_SHORT: boolean = inject('short');
export const SEED: number = inject('seed');

/** How often to do something in the full drill, and with `--short`. */
export function times(full: number, short: number): number {
  return IS_SHORT ? short : full;
}
