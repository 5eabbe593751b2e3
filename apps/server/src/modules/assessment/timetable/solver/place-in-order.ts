import { assessorsNeeded, candidateSpan, type Span, sittingSpan } from '@postern/contract/timetable-time';
import { append, type Frame, type Placed, type Task, usesOf } from './problem.ts';

export interface Wish {
  task: Task;
  /** It starts no earlier. */
  notBefore: number;
  /** Of two tasks that could start at once, the one with less goes first. */
  delay: number;
}

/** Places tasks one by one, each as early as everything placed before allows. Those that find no time are left out. */
export function placeInOrder(frame: Frame, wishes: Wish[]): Placed[] {
  const gap = frame.problem.venue.changeoverMinutes;
  const taken = new Map<string, Span[]>();
  const met = new Map<string, string[]>();
  const isIdle = (id: string, span: Span): boolean =>
    !taken.get(id)?.some(({ from, until }) => from < span.until + gap && span.from < until + gap);

  function tryAt(task: Task, start: number): Placed | undefined {
    const { exercise, candidateIds, former } = task;
    const whole = candidateSpan(exercise, start);
    if (!candidateIds.every((id) => isIdle(id, whole))) return undefined;
    const span = sittingSpan(exercise, start);
    const isFree = (id: string): boolean => isIdle(id, span) && frame.isFree(id, span);
    const roomId =
      task.roomIds.find((id) => id === former?.roomId && isFree(id)) ?? task.roomIds.find(isFree);
    const assessorIds = roomId ? task.assessorIds.filter(isFree) : [];
    return roomId && assessorIds.length >= assessorsNeeded(exercise)
      ? { task, start, roomId, assessorIds }
      : undefined;
  }

  function choosePanel({ task, assessorIds }: Placed): string[] {
    const reluctance = (id: string): number =>
      (task.former?.assessorIds.includes(id) ? -1000 : 0) +
      10 * task.candidateIds.filter((candidateId) => met.get(id)?.includes(candidateId)).length +
      (taken.get(id)?.length ?? 0);
    return assessorIds
      .sort((one, other) => reluctance(one) - reluctance(other))
      .slice(0, assessorsNeeded(task.exercise));
  }

  const placed: Placed[] = [];
  const waiting = wishes.map(({ task, notBefore, delay }) => {
    const at = task.starts.findIndex((start) => start >= notBefore);
    return { task, delay, at, turn: (task.starts[at] ?? Infinity) + delay };
  });
  while (waiting.length > 0) {
    const next = waiting.reduce((first, other) => (other.turn < first.turn ? other : first));
    const { task } = next;
    const start = task.starts[next.at];
    if (start === undefined) break;
    const found = tryAt(task, start);
    if (!found) {
      next.turn = (task.starts[++next.at] ?? Infinity) + next.delay;
      continue;
    }
    const sitting = { ...found, assessorIds: choosePanel(found) };
    for (const [id, span] of usesOf(task.exercise, task.candidateIds, sitting)) append(taken, id, span);
    for (const id of sitting.assessorIds)
      for (const candidateId of task.candidateIds) append(met, id, candidateId);
    placed.push(sitting);
    waiting.splice(waiting.indexOf(next), 1);
  }
  return placed;
}
