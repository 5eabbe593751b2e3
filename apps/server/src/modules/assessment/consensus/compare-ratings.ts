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
): Pick<Comparison, 'mean' | 'disagreement' | 'gaps'> {
  const scoresIn = (id: string): number[] =>
    originals.flatMap(({ exerciseId, score }) =>
      exerciseId === id && typeof score === 'number' ? score : [],
    );
  const byExercise = exerciseIds.map(scoresIn);
  const scores = byExercise.flat();
  return {
    mean: scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null,
    disagreement: byExercise.some(
      (given) => Math.max(...given) - Math.min(...given) >= disagreementFrom(levels),
    ),
    gaps: exerciseIds.filter((id) => scoresIn(id).length === 0),
  };
}
