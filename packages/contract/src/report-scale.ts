// Apart from reports.ts, so that the portal can use it without loading Zod.

/** Where a score lies between the lowest (0) and the highest (1) level of a scale. */
export function scalePosition(scale: { value: number }[], score: number): number {
  const lowest = scale[0]?.value ?? score;
  const highest = scale.at(-1)?.value ?? score;
  return highest === lowest ? 1 : Math.min(1, Math.max(0, (score - lowest) / (highest - lowest)));
}
