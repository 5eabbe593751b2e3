import { assessorsNeeded, candidateSpan, sittingSpan } from '@postern/contract/timetable-time';
import type { Highs } from 'highs';
import { Model, ones } from './model.ts';
import { concurrent, type Frame, type Placed, STEP_MINUTES, sum, type Task } from './problem.ts';

const MAX_CHOICES = 5000;

interface Choice {
  task: Task;
  start: number;
  variable: number;
}

/** What a task needs of one kind: so many of these. */
type Need = (task: Task) => { ids: string[]; count: number };

const NEEDS: Need[] = [
  (task) => ({ ids: task.roomIds, count: 1 }),
  (task) => ({ ids: task.assessorIds, count: assessorsNeeded(task.exercise) }),
];

/** The sets that can run short, each with the tasks that can turn to nothing outside it. */
function poolsOf(tasks: Task[], need: Need): { ids: string[]; users: Set<Task> }[] {
  const needy = tasks.filter((task) => need(task).count > 0);
  const sets = needy.map((task) => need(task).ids);
  const distinct = new Map([...sets, [...new Set(sets.flat())]].map((ids) => [ids.toSorted().join(), ids]));
  return [...distinct.values()].map((ids) => ({
    ids,
    users: new Set(needy.filter((task) => need(task).ids.every((id) => ids.includes(id)))),
  }));
}

/** Whether more minutes are asked of some rooms or assessors than they have. No search is needed then. */
export function isOverbooked(frame: Frame, tasks: Task[]): boolean {
  const gap = frame.problem.venue.changeoverMinutes;
  return NEEDS.some((need) =>
    poolsOf(tasks, need).some(
      ({ ids, users }) =>
        sum([...users].map((task) => need(task).count * (task.exercise.minutes + gap))) >
        sum(ids.flatMap(frame.freeSpans).map(({ from, until }) => until - from + gap)),
    ),
  );
}

function limitPools(model: Model, frame: Frame, tasks: Task[], choices: Choice[], need: Need): void {
  for (const { ids, users } of poolsOf(tasks, need)) {
    const uses = choices
      .filter(({ task }) => users.has(task))
      .map((choice) => ({ ...choice, span: frame.padded(sittingSpan(choice.task.exercise, choice.start)) }));
    for (const moment of new Set(uses.map(({ start }) => start))) {
      const running = uses.filter(({ span }) => span.from <= moment && moment < span.until);
      const gap = frame.problem.venue.changeoverMinutes;
      const there = ids.filter((id) =>
        frame.freeSpans(id).some(({ from, until }) => from <= moment && moment < until + gap),
      );
      model.atMost(
        running.map(({ task, variable }) => [variable, need(task).count]),
        there.length,
      );
    }
  }
}

/** For a centre too tight for a draft: starts at which enough rooms and assessors are free, without naming them. */
export function solveStarts(highs: Highs, frame: Frame, tasks: Task[]): Placed[] | null {
  const model = new Model();
  const step = STEP_MINUTES * Math.ceil(sum(tasks.map(({ starts }) => starts.length)) / MAX_CHOICES);
  const choices = tasks.flatMap((task) => {
    const isServed = (start: number): boolean =>
      NEEDS.map((need) => need(task)).every(
        ({ ids, count }) =>
          ids.filter((id) => frame.isFree(id, sittingSpan(task.exercise, start))).length >= count,
      );
    const own = task.starts
      .filter((start) => start % step === 0 && isServed(start))
      .map((start) => ({ task, start, variable: model.add({}) }));
    model.exactly(ones(own), 1);
    return own;
  });
  for (const { id } of frame.problem.candidates) {
    const uses = choices
      .filter(({ task }) => task.candidateIds.includes(id))
      .map(({ task, start, variable }) => ({
        variable,
        span: frame.padded(candidateSpan(task.exercise, start)),
      }));
    for (const together of concurrent(uses)) model.atMost(ones(together), 1);
  }
  for (const need of NEEDS) limitPools(model, frame, tasks, choices, need);

  const value = model.solve(highs, { seconds: 12 });
  if (!value) return null;
  return choices
    .filter(({ variable }) => value(variable))
    .map(({ task, start }) => ({ task, start, roomId: '', assessorIds: [] }));
}
