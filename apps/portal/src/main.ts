import { prefetchLetter } from './features/letter/prefetch.ts';

// The report is asked for while the larger part of the script is still on its way.
prefetchLetter();
void import('./app/start.tsx');
