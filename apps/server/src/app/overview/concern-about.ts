import type { Concern } from '@postern/contract/overview';

const NAMES_SHOWN = 3;

export function concernAbout(kind: Concern['kind'], names: string[]): Concern {
  return { kind, count: names.length, names: names.slice(0, NAMES_SHOWN) };
}
