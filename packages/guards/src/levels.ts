/** From lowest to highest. Each level includes those before it. */
export const LEVELS = ['read', 'write', 'admin'] as const;

export type Level = (typeof LEVELS)[number];

/** @example atLeast('admin', 'write') // true */
export function atLeast(level: Level, needed: Level): boolean {
  const neededRank = LEVELS.indexOf(needed);
  return neededRank >= 0 && LEVELS.indexOf(level) >= neededRank;
}
