export interface Totals {
  /** The weighted mean of the scores, unrounded. What was not observed is left out, with its weight. */
  total: number | null;
  /** The weighted mean of the targets of what has a score. */
  target: number | null;
  /** The weighted mean of score less target, where there are both. */
  gap: number | null;
}

function weightedMean(terms: { weight: number; value: number }[]): number | null {
  const weights = terms.reduce((sum, { weight }) => sum + weight, 0);
  return weights > 0 ? terms.reduce((sum, { weight, value }) => sum + weight * value, 0) / weights : null;
}

/** `scores` stand in the order of the competencies. */
export function totalsOf(
  competencies: { weight: number; target: number | null }[],
  scores: (number | string | null | undefined)[],
): Totals {
  const scored = competencies.flatMap(({ weight, target }, at) => {
    const score = scores[at];
    return typeof score === 'number' ? { weight, target, score } : [];
  });
  const aimed = scored.flatMap(({ target, ...rest }) => (target === null ? [] : { target, ...rest }));
  return {
    total: weightedMean(scored.map(({ weight, score }) => ({ weight, value: score }))),
    target: weightedMean(aimed.map(({ weight, target }) => ({ weight, value: target }))),
    gap: weightedMean(aimed.map(({ weight, score, target }) => ({ weight, value: score - target }))),
  };
}
