import { DAY_MINUTES, type Span, waitingMinutes } from '@postern/contract/timetable-time';
import { placeInOrder, type Wish } from './place-in-order.ts';
import { append, type Frame, type Placed, sum, type Task, usesOf } from './problem.ts';

// What each of these is worth, in minutes that one candidate waits.
const LEFT_OUT = 1_000_000;
const CANDIDATE_DAY = 120;
const MOVED = 200;
export const ASSESSOR_MINUTE = 0.25;

export interface Effort {
  tries: number;
  /** Stops at the first draft that has every task. */
  anyWillDo?: boolean;
  onProgress?(share: number): void;
}

/** The same numbers each time, so that the same centre gets the same draft. */
function seededRandom(): () => number {
  let state = 20_270_301;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function costOf({ problem, booked, working }: Frame, tasks: Task[], placed: Placed[]): number {
  const spans = new Map<string, Span[]>([...booked].map(([id, kept]) => [id, [...kept]]));
  for (const sitting of placed) {
    for (const [id, span] of usesOf(sitting.task.exercise, sitting.task.candidateIds, sitting))
      append(spans, id, span);
  }
  const burden = ({ id }: { id: string }): number => {
    const own = spans.get(id) ?? [];
    const days = new Set(own.map(({ from }) => Math.floor(from / DAY_MINUTES)));
    return waitingMinutes(own, working) + CANDIDATE_DAY * days.size;
  };
  const moved = placed.filter(({ task, start }) => task.former && task.former.start !== start);
  return (
    LEFT_OUT * (tasks.length - placed.length) +
    MOVED * moved.length +
    sum(problem.candidates.map(burden)) +
    ASSESSOR_MINUTE * sum(problem.assessors.map(burden))
  );
}

/** Candidates come in waves, each of which goes before the next, and may begin with a later day or after a break. */
function inWaves({ working }: Frame, tasks: Task[], random: () => number): Wish[] {
  const order = [...new Set(tasks.flatMap(({ candidateIds }) => candidateIds))];
  const group = tasks[0]?.candidateIds.length ?? 1;
  const size = group * Math.ceil((random() * order.length) / group);
  const waves = Math.ceil(order.length / size);
  const isSpread = random() < 0.7;
  const lead = isSpread ? DAY_MINUTES : random() * 120;
  return tasks.map((task) => {
    const wave = Math.floor(Math.min(...task.candidateIds.map((id) => order.indexOf(id))) / size);
    const opening = working[Math.floor((wave * working.length) / waves)]?.from ?? 0;
    // A group is hard to gather once its members have scattered.
    const delay = wave * lead + random() * 40 - (task.candidateIds.length > 1 ? random() * 60 : 0);
    return { task, notBefore: isSpread ? opening : 0, delay };
  });
}

function vary(wishes: Wish[], random: () => number): Wish[] {
  return wishes.map((wish) => {
    if (random() * wishes.length > 3) return wish;
    const mayGoEarlier = wish.task.former && random() < 0.3;
    return {
      ...wish,
      notBefore: mayGoEarlier ? 0 : wish.notBefore,
      delay: wish.delay + (random() - 0.5) * 120,
    };
  });
}

/** A timetable for HiGHS to start from: the best of many orders of placing. Null if none had room for every task. */
export function draft(
  frame: Frame,
  tasks: Task[],
  { tries, anyWillDo, onProgress }: Effort,
): Placed[] | null {
  const random = seededRandom();
  let best = { cost: Infinity, wishes: [] as Wish[], placed: [] as Placed[] };
  const nextWishes = (attempt: number): Wish[] => {
    if (attempt === 0) return tasks.map((task) => ({ task, notBefore: task.former?.start ?? 0, delay: 0 }));
    return attempt < 60 || attempt % 10 === 0 ? inWaves(frame, tasks, random) : vary(best.wishes, random);
  };
  for (let attempt = 0; attempt < tries; attempt++) {
    const wishes = nextWishes(attempt);
    const placed = placeInOrder(frame, wishes);
    if (anyWillDo && placed.length === tasks.length) return placed;
    const cost = costOf(frame, tasks, placed);
    if (cost <= best.cost) best = { cost, wishes, placed };
    onProgress?.(attempt / tries);
  }
  return best.placed.length === tasks.length ? best.placed : null;
}
