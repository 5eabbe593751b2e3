import { contains, DAY_MINUTES, type Span } from '@postern/contract/timetable-time';
import type { Highs } from 'highs';
import { ASSESSOR_MINUTE } from './draft.ts';
import { Model } from './model.ts';
import { append, type Frame, type Placed, STEP_MINUTES, usesOf } from './problem.ts';

// Where waiting is the same, earlier is better.
const LATER_STEP = 0.001;

/** `variable` counts the steps by which the sitting is shifted. A kept entry has none. */
type Use = Span & { variable?: number };

function dayOf({ from }: Span): number {
  return Math.floor(from / DAY_MINUTES);
}

/** Charges for the time from a person's first use of a day to their last. */
function chargeStay(model: Model, uses: Use[], weight: number): void {
  const charge = (use: Use | undefined, cost: number): void => {
    if (use?.variable === undefined) return;
    const shift = model.add({ cost, lower: -Infinity, upper: Infinity, isWhole: false });
    model.exactly(
      [
        [shift, 1],
        [use.variable, -1],
      ],
      0,
    );
  };
  for (const day of new Set(uses.map(dayOf))) {
    const own = uses.filter((use) => dayOf(use) === day);
    charge(own[0], -weight);
    charge(own.at(-1), weight);
  }
}

/** Shifts sittings so that people wait least, while each person and room keeps their order. */
export function shortenWaiting(highs: Highs, frame: Frame, placed: Placed[]): Placed[] {
  const { candidates, assessors, venue } = frame.problem;
  const model = new Model();
  const uses = new Map<string, Use[]>();
  const shifts = placed.map((sitting) => {
    const own = usesOf(sitting.task.exercise, sitting.task.candidateIds, sitting);
    const leeway = own.map(([id, span]) => {
      const free = frame.freeSpans(id).find((stretch) => contains(stretch, span)) ?? span;
      return { before: free.from - span.from, after: free.until - span.until };
    });
    const variable = model.add({
      cost: LATER_STEP,
      lower: Math.ceil(Math.max(...leeway.map(({ before }) => before)) / STEP_MINUTES),
      upper: Math.floor(Math.min(...leeway.map(({ after }) => after)) / STEP_MINUTES),
    });
    for (const [id, span] of own) append(uses, id, { ...span, variable });
    return { sitting, variable };
  });

  for (const [id, own] of uses) {
    const sorted: Use[] = [...own, ...(frame.booked.get(id) ?? [])].sort(
      (one, other) => one.from - other.from,
    );
    for (const [at, later] of sorted.entries()) {
      const earlier = sorted[at - 1];
      if (earlier?.variable === undefined || later.variable === undefined) continue;
      const slack = Math.floor((later.from - earlier.until - venue.changeoverMinutes) / STEP_MINUTES);
      model.atMost(
        [
          [earlier.variable, 1],
          [later.variable, -1],
        ],
        slack,
      );
    }
    if (candidates.some((one) => one.id === id)) chargeStay(model, sorted, 1);
    if (assessors.some((one) => one.id === id)) chargeStay(model, sorted, ASSESSOR_MINUTE);
  }
  const value = model.solve(highs, { seconds: 5 });
  if (!value) return placed;
  return shifts.map(({ sitting, variable }) => ({
    ...sitting,
    start: sitting.start + STEP_MINUTES * value(variable),
  }));
}
