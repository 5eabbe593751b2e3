import type { Comparison, Original } from '@postern/contract/consensus';

/** Neighbouring scores are normal, except on a scale so short that each step is a different verdict. */
function disagreementFrom(levels: number): number {
  return levels <= 3 ? 1 : 2;
}

/** Compares one competency's ratings. A candidate may do better in one exercise than in another: that is no disagreement. */
export function compareRatings(
  originals: Pick<Original, 'exerciseId' | 'score'>[],
  exerciseIds: string[],
  levels: number,
): Pick<Comparison, 'mean' | 'disagreement' | 'disputed' | 'gaps'> {
  const scoresIn = (id: string): number[] =>
    originals.flatMap(({ exerciseId, score }) =>
      exerciseId === id && typeof score === 'number' ? score : [],
    );
  const scores = exerciseIds.flatMap(scoresIn);
  const disputed = exerciseIds.filter(
    (id) => Math.max(...scoresIn(id)) - Math.min(...scoresIn(id)) >= disagreementFrom(levels),
  );
  return {
    mean: scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null,
    disagreement: disputed.length > 0,
    disputed,
    gaps: exerciseIds.filter((id) => scoresIn(id).length === 0),
  };
}
