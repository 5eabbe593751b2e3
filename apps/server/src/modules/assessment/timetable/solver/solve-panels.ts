import { assessorsNeeded, type Span, sittingSpan } from '@postern/contract/timetable-time';
import type { Highs } from 'highs';
import { Model, ones, type Term } from './model.ts';
import { concurrent, type Frame, type Placed, sum } from './problem.ts';

// A candidate's being seen by one more assessor outweighs some imbalance, and what people were told outweighs both.
const NEW_PAIR = 100;
const UNEVEN_MINUTE = 0.5;
const AS_TOLD = 250;

interface Option {
  sitting: Placed;
  /** Of an assessor or a room. */
  id: string;
  span: Span;
  variable: number;
}

interface Demand {
  ids: string[];
  count: number;
  chosen: string[];
  told: string[];
}

/** Gives each sitting as many as it needs of those who are free, and nobody two sittings at once. */
function offer(
  model: Model,
  frame: Frame,
  placed: Placed[],
  demandOf: (sitting: Placed) => Demand,
): Option[] {
  const options = placed.flatMap((sitting) => {
    const { ids, count, chosen, told } = demandOf(sitting);
    const span = sittingSpan(sitting.task.exercise, sitting.start);
    const own = ids
      .filter((id) => frame.isFree(id, span))
      .map((id) => {
        const guess = sitting.roomId ? Number(chosen.includes(id)) : undefined;
        const variable = model.add({ cost: told.includes(id) ? -AS_TOLD : 0, guess });
        return { sitting, id, span: frame.padded(span), variable };
      });
    model.exactly(ones(own), count);
    return own;
  });
  for (const id of new Set(options.map((option) => option.id))) {
    for (const together of concurrent(options.filter((option) => option.id === id)))
      if (together.length > 1) model.atMost(ones(together), 1);
  }
  return options;
}

function rewardRotation(model: Model, { problem }: Frame, options: Option[]): void {
  for (const { id: assessorId } of problem.assessors) {
    const own = options.filter(({ id }) => id === assessorId);
    const seen = problem.kept.flatMap((entry) =>
      entry.assessorIds.includes(assessorId) ? entry.candidateIds : [],
    );
    for (const { id } of problem.candidates.filter((candidate) => !seen.includes(candidate.id))) {
      const meetings = own.filter(({ sitting }) => sitting.task.candidateIds.includes(id));
      const meets = model.add({ cost: -NEW_PAIR, isWhole: false });
      model.atMost([[meets, 1], ...meetings.map(({ variable }): Term => [variable, -1])], 0);
    }
  }
}

/** Each assessor's fair share follows the time for which they are there. */
function punishImbalance(model: Model, frame: Frame, placed: Placed[], options: Option[]): void {
  const length = (spans: Span[] = []): number => sum(spans.map(({ from, until }) => until - from));
  const assessors = frame.problem.assessors.map(({ id }) => {
    const done = length(frame.booked.get(id));
    return { id, done, present: done + length(frame.freeSpans(id)) };
  });
  const work =
    sum(assessors.map(({ done }) => done)) +
    sum(placed.map(({ task }) => assessorsNeeded(task.exercise) * task.exercise.minutes));
  const presence = sum(assessors.map(({ present }) => present));
  const unbounded = { upper: Infinity, isWhole: false };
  const worst = model.add({ ...unbounded, cost: UNEVEN_MINUTE });
  for (const { id, done, present } of assessors.filter((assessor) => assessor.present > 0)) {
    const over = model.add({ ...unbounded, cost: UNEVEN_MINUTE });
    const under = model.add({ ...unbounded, cost: UNEVEN_MINUTE });
    const load = options
      .filter((option) => option.id === id)
      .map(({ variable, sitting }): Term => [variable, sitting.task.exercise.minutes]);
    model.exactly([...load, [over, -1], [under, 1]], (work * present) / presence - done);
    model.atMost(
      [
        [over, 1],
        [under, 1],
        [worst, -1],
      ],
      0,
    );
  }
}

function chosenFor(sitting: Placed, options: Option[], value: (variable: number) => number): string[] {
  return options.filter((option) => option.sitting === sitting && value(option.variable)).map(({ id }) => id);
}

/** Chooses the assessors for sittings whose times stand. */
export function solvePanels(highs: Highs, frame: Frame, placed: Placed[]): Placed[] | null {
  const model = new Model();
  const options = offer(model, frame, placed, ({ task, assessorIds }) => ({
    ids: task.assessorIds,
    count: assessorsNeeded(task.exercise),
    chosen: assessorIds,
    told: task.former?.assessorIds ?? [],
  }));
  rewardRotation(model, frame, options);
  punishImbalance(model, frame, placed, options);
  const gap = Math.min(NEW_PAIR - 1, 8 * frame.problem.assessors.length);
  const value = model.solve(highs, { seconds: placed.length > 50 ? 25 : 6, gap });
  return value && placed.map((sitting) => ({ ...sitting, assessorIds: chosenFor(sitting, options, value) }));
}

export function solveRooms(highs: Highs, frame: Frame, placed: Placed[]): Placed[] | null {
  const model = new Model();
  const options = offer(model, frame, placed, ({ task }) => ({
    ids: task.roomIds,
    count: 1,
    chosen: [],
    told: task.former ? [task.former.roomId] : [],
  }));
  const value = model.solve(highs, { seconds: 5 });
  return (
    value && placed.map((sitting) => ({ ...sitting, roomId: chosenFor(sitting, options, value).join() }))
  );
}
