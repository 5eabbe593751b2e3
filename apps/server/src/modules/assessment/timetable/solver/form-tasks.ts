import type { Outcome, TimedExercise } from '@postern/contract/timetable';
import { assessorsNeeded, seatsOf, toMinutes } from '@postern/contract/timetable-time';
import type { Highs } from 'highs';
import { Model, ones } from './model.ts';
import { type Frame, startsFor, type Task } from './problem.ts';

function strangersTo(frame: Frame, candidateIds: string[]): string[] {
  return frame.problem.assessors
    .filter(
      ({ id, knows }) =>
        frame.freeSpans(id).length > 0 && !knows.some((known) => candidateIds.includes(known)),
    )
    .map(({ id }) => id);
}

/** Someone who leaves for good gets only what still fits. */
function stillToSit(frame: Frame, exercise: TimedExercise): string[] {
  const { candidates, kept } = frame.problem;
  return candidates
    .filter(
      ({ id }) => !kept.some((entry) => entry.exerciseId === exercise.id && entry.candidateIds.includes(id)),
    )
    .filter(
      ({ id, absences }) =>
        absences.every(({ until }) => until) || startsFor(frame, exercise, [id]).length > 0,
    )
    .map(({ id }) => id);
}

function canSit(frame: Frame, exercise: TimedExercise, group: string[]): boolean {
  return (
    group.length <= seatsOf(exercise) &&
    strangersTo(frame, group).length >= assessorsNeeded(exercise) &&
    startsFor(frame, exercise, group).length > 0
  );
}

function evenGroups(ids: string[], count: number): string[][] {
  const edge = (at: number): number => Math.ceil((at * ids.length) / count);
  return Array.from({ length: count }, (_, at) => ids.slice(edge(at), edge(at + 1)));
}

/** Groups of even size that can meet, with as many assessors as possible who know nobody in them. */
function solveGroups(
  highs: Highs,
  frame: Frame,
  exercise: TimedExercise,
  ids: string[],
  count: number,
): string[][] {
  const model = new Model();
  const assessors = frame.problem.assessors.filter(({ id }) => frame.freeSpans(id).length > 0);
  const starts = new Map(ids.map((id) => [id, new Set(startsFor(frame, exercise, [id]))]));
  const meet = (one: string, other: string): boolean =>
    [...(starts.get(one) ?? [])].some((start) => starts.get(other)?.has(start));
  const groups = Array.from({ length: count }, (_, place) => {
    // Groups are interchangeable, so the first candidates need not try them all.
    const seats = ids.map((id, at) => ({ id, variable: model.add({ upper: at < place ? 0 : 1 }) }));
    model.between(Math.floor(ids.length / count), ones(seats), Math.ceil(ids.length / count));
    const strangers = assessors.map(({ knows }) => {
      const variable = model.add({ cost: -1 });
      for (const seat of seats.filter(({ id }) => knows.includes(id)))
        model.atMost(ones([seat, { variable }]), 1);
      return { variable };
    });
    model.between(assessorsNeeded(exercise), ones(strangers), Infinity);
    for (const seat of seats) {
      for (const other of seats.filter(({ id }) => id < seat.id && !meet(id, seat.id)))
        model.atMost(ones([seat, other]), 1);
    }
    return seats;
  });
  for (const id of ids) model.exactly(ones(groups.flat().filter((seat) => seat.id === id)), 1);
  const value = model.solve(highs, { seconds: 3, gap: count });
  return value
    ? groups.map((seats) => seats.filter(({ variable }) => value(variable)).map(({ id }) => id))
    : [];
}

function formGroups(
  frame: Frame,
  exercise: TimedExercise,
  ids: string[],
  highs: Highs | undefined,
): string[][] {
  if (seatsOf(exercise) === 1 || ids.length === 0) return ids.map((id) => [id]);
  const areFine = (groups: string[][]): boolean =>
    groups.flat().toSorted().join() === ids.toSorted().join() &&
    groups.every((group) => canSit(frame, exercise, group));
  const former = frame.problem.former
    .filter(({ exerciseId }) => exerciseId === exercise.id)
    .map(({ candidateIds }) => candidateIds.filter((id) => ids.includes(id)))
    .filter((group) => group.length > 0);
  const leavesOneAlone = exercise.kind === 'group' && former.some((group) => group.length === 1);
  if (!leavesOneAlone && areFine(former)) return former;

  const fewest = Math.ceil(ids.length / seatsOf(exercise));
  const most = exercise.kind === 'group' ? Math.max(fewest, Math.floor(ids.length / 2)) : ids.length;
  for (let count = fewest; count <= Math.min(most, fewest + 3); count++) {
    const even = evenGroups(ids, count);
    if (areFine(even)) return even;
    const solved = highs ? solveGroups(highs, frame, exercise, ids, count) : [];
    if (areFine(solved)) return solved;
  }
  return evenGroups(ids, fewest);
}

export function taskOf(frame: Frame, exercise: TimedExercise, candidateIds: string[]): Task {
  const { venue, former } = frame.problem;
  const told = former.find(
    (entry) =>
      entry.exerciseId === exercise.id && candidateIds.every((id) => entry.candidateIds.includes(id)),
  );
  return {
    exercise,
    candidateIds,
    starts: startsFor(frame, exercise, candidateIds),
    assessorIds: assessorsNeeded(exercise) > 0 ? strangersTo(frame, candidateIds) : [],
    roomIds: venue.rooms
      .filter(({ fitsGroup }) => fitsGroup || candidateIds.length === 1)
      .sort((one, other) => Number(one.fitsGroup) - Number(other.fitsGroup))
      .map(({ id }) => id),
    former: told && { ...told, start: toMinutes(told.start) },
  };
}

/** Who sits what together. Without HiGHS, groups follow the order of the candidates. */
export function formTasks(frame: Frame, highs?: Highs): Task[] {
  const { exercises, candidates } = frame.problem;
  const arrival = (id: string): number => frame.freeSpans(id)[0]?.from ?? Number.MAX_SAFE_INTEGER;
  let order = candidates.map(({ id }) => id).sort((one, other) => arrival(one) - arrival(other));
  const rank = ({ kind }: TimedExercise): number => ['group', 'unobserved', 'alone'].indexOf(kind);
  return exercises
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((exercise) => {
      const waiting = stillToSit(frame, exercise);
      const groups = formGroups(
        frame,
        exercise,
        order.filter((id) => waiting.includes(id)),
        highs,
      );
      // Those who share one exercise also share the next, so that they can come and leave together.
      order = [...new Set([...groups.flat(), ...order])];
      return groups.map((group) => taskOf(frame, exercise, group));
    });
}

/** What no amount of time or rooms would mend. */
export function findObstacle({ working }: Frame, tasks: Task[]): Outcome | undefined {
  for (const { exercise, candidateIds, assessorIds } of tasks) {
    const { id: exerciseId, minutes, preparationMinutes } = exercise;
    if (working.every(({ from, until }) => until - from < minutes + preparationMinutes))
      return { kind: 'too_long', exerciseId };
    const more = assessorsNeeded(exercise) - assessorIds.length;
    if (more > 0) return { kind: 'unobservable', exerciseId, candidateIds, more };
  }
  return undefined;
}
