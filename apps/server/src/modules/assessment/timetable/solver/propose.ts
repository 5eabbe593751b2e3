import type { Outcome, Sitting } from '@postern/contract/timetable';
import { toLocalTime } from '@postern/contract/timetable-time';
import type { Highs } from 'highs';
import { draft } from './draft.ts';
import { findRemedies } from './find-remedies.ts';
import { findObstacle, formTasks } from './form-tasks.ts';
import { type Frame, frameOf, type Placed, type Problem, type Task } from './problem.ts';
import { shortenWaiting } from './shorten-waiting.ts';
import { solvePanels, solveRooms } from './solve-panels.ts';
import { isOverbooked, solveStarts } from './solve-starts.ts';

const MAX_TRIES = 2000;
const QUICK_TRIES = 80;

export interface Proposal {
  outcome: Outcome;
  /** Beside the kept entries. None unless the outcome is `proposed`. */
  sittings: Sitting[];
}

function proposalOf(placed: Placed[]): Proposal {
  const sittings = placed.map(({ task, start, roomId, assessorIds }) => ({
    exerciseId: task.exercise.id,
    candidateIds: task.candidateIds,
    start: toLocalTime(start),
    roomId,
    assessorIds,
  }));
  return { outcome: { kind: 'proposed' }, sittings };
}

/** A try costs about the square of the tasks. The full search repeats the quick one first, so it finds whatever that does. */
function triesFor(tasks: Task[]): number {
  return Math.min(MAX_TRIES, Math.max(QUICK_TRIES, Math.round(6_000_000 / tasks.length ** 2)));
}

function fitsQuickly(highs: Highs, problem: Problem): boolean {
  const frame = frameOf(problem);
  const tasks = formTasks(frame, highs);
  const tries = Math.max(QUICK_TRIES, triesFor(tasks) / 5);
  return !isOverbooked(frame, tasks) && draft(frame, tasks, { tries, anyWillDo: true }) !== null;
}

function place(
  highs: Highs,
  frame: Frame,
  tasks: Task[],
  report: (percent: number) => void,
): Placed[] | null {
  if (isOverbooked(frame, tasks)) return null;
  const drafted = draft(frame, tasks, {
    tries: triesFor(tasks),
    onProgress: (share) => report(10 + 45 * share),
  });
  if (drafted) return solvePanels(highs, frame, drafted) ?? drafted;
  const timed = solveStarts(highs, frame, tasks);
  report(70);
  const staffed = timed && solvePanels(highs, frame, timed);
  return staffed && solveRooms(highs, frame, staffed);
}

/** Blocks its thread for seconds. */
export function propose(highs: Highs, problem: Problem, report: (percent: number) => void): Proposal {
  const frame = frameOf(problem);
  const tasks = formTasks(frame, highs);
  const obstacle = findObstacle(frame, tasks);
  if (obstacle) return { outcome: obstacle, sittings: [] };
  report(10);
  const placed = place(highs, frame, tasks, report);
  report(80);
  // After a replanning, times that people have been told count for more than a shorter wait.
  if (placed) return proposalOf(problem.former.length > 0 ? placed : shortenWaiting(highs, frame, placed));
  const remedies = findRemedies(problem, (changed) => fitsQuickly(highs, changed));
  return { outcome: { kind: 'lacking', remedies }, sittings: [] };
}

/** Keeps every rule, but is not optimised. It needs no HiGHS, and for a small centre a moment. */
export function proposeRoughly(problem: Problem): Sitting[] | null {
  const frame = frameOf(problem);
  const placed = draft(frame, formTasks(frame), { tries: 2 * QUICK_TRIES });
  return placed && proposalOf(placed).sittings;
}
