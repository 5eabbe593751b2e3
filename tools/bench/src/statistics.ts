export interface Summary {
  median: number;
  min: number;
  max: number;
}

/** The nearest-rank quantile. */
export function quantile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function summarise(values: number[]): Summary {
  return { median: quantile(values, 0.5), min: Math.min(...values), max: Math.max(...values) };
}

/** Divides round by round, so that a slow spell of the machine meets both sides of a quotient. */
export function ratio(ours: number[], theirs: number[]): Summary {
  return summarise(ours.map((value, round) => value / (theirs[round] ?? Number.NaN)));
}

/** Gives each side's results. Every other round runs backwards, so that no side always goes first. */
export async function alternate<Side, Result>(
  sides: Side[],
  rounds: number,
  measure: (side: Side) => Promise<Result>,
): Promise<Result[][]> {
  const series = sides.map((side) => ({ side, results: [] as Result[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { side, results } of round % 2 === 0 ? series : series.toReversed()) {
      results.push(await measure(side));
    }
  }
  return series.map(({ results }) => results);
}
