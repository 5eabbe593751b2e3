type Exercise = { id: string; name: string };

/** Gives the editor's key for a saved exercise. */
export type KeyOf = (exerciseId: string) => string;

/**
 * An exercise that was replaced while the editor was open takes over the key of the one with its name or, if there are
 * as many as before, its place. One side's competencies then still find the other side's exercises.
 */
export function exerciseKeys(opened: Exercise[] = [], present: Exercise[] = []): KeyOf {
  const keys = new Map<string, string>();
  const gone = new Set(opened.filter(({ id }) => !present.some((one) => one.id === id)));
  function inherit(from: (exercise: Exercise, at: number) => Exercise | undefined): void {
    for (const [at, exercise] of present.entries()) {
      if (keys.has(exercise.id) || opened.some(({ id }) => id === exercise.id)) continue;
      const former = from(exercise, at);
      if (former && gone.delete(former)) keys.set(exercise.id, former.id);
    }
  }
  inherit(({ name }) => [...gone].find((one) => one.name === name));
  // Beside exercises that stayed, another name in the same place is another exercise.
  const areAllReplaced = gone.size + keys.size === opened.length;
  if (areAllReplaced && opened.length === present.length) inherit((_, at) => opened[at]);
  return (id) => keys.get(id) ?? id;
}
