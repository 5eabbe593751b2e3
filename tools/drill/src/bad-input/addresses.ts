import fc from 'fast-check';
import { SEED, times } from '../rig/options.ts';

const PREFIXES: string[] = [
  ...['/', '/admin/', '/admin/preview/', '/admin/assets/', '/admin/trpc/', '/admin/files/'],
  ...['/portal/', '/portal/assets/', '/portal/trpc/', '/portal/candidate/', '/portal/company/'],
  ...['/healthz?', '/readyz?', '/metrics?'],
];
const ENDINGS: string[] = [
  ...['', '%', '%00', '%ED%A0%80', '%0D%0Aa:b', '..%2F..%2Fpackage.json', '%5C', ',,', '__proto__'],
  'x'.repeat(5000),
];

/** Broken addresses under each route that takes no input of its own: pages, assets and health checks. */
export function badAddresses(): string[] {
  const random = fc.sample(fc.string({ unit: 'binary' }), { seed: SEED, numRuns: times(20, 2) });
  const endings = [...ENDINGS, ...random.map(encodeURIComponent)];
  return PREFIXES.flatMap((prefix) => endings.map((ending) => prefix + ending));
}
