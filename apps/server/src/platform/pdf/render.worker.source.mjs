// The worker's entry in development and in tests: a thread does not inherit its parent's TypeScript loader.
import { register } from 'tsx/esm/api';

register();
export const { typeset, stamp, findUnprintable } = await import('./render.worker.ts');
