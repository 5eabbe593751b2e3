import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { engagementRef } from '@postern/contract/common';
import {
  MAX_PLANNED_ASSESSORS,
  MAX_PLANNED_CANDIDATES,
  MAX_PLANNED_EXERCISES,
  type Outcome,
  type ProposeInput,
  type Timetable,
  type TimetableChange,
  timetableFailures,
} from '@postern/contract/timetable';
import { entriesThatStay } from '@postern/contract/timetable-clashes';
import { takesPart, toLocalTime, toMinutes } from '@postern/contract/timetable-time';
import { z } from 'zod';
import { Prisma } from '../../../generated/prisma/client.ts';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob } from '../../../platform/jobs/define-job.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { closeFinishedSheets } from '../ratings/close-finished-sheets.ts';
import { addEntries, type Changed, changeTimetable } from './change-timetable.ts';
import { readTimetable } from './read-timetable.ts';
import type { Problem } from './solver/problem.ts';
import { solveOnThread, TIME_LIMIT_SECONDS } from './solver/solve-on-thread.ts';

const run = engagementRef.extend({ runId: z.uuid(), fromMinute: z.number().nullable() });
type Run = z.infer<typeof run>;

export function problemOf(timetable: Timetable, from?: string): Problem | null {
  const { venue, exercises, entries } = timetable;
  const kept = entriesThatStay(timetable, from);
  const former = from ? entries.filter((entry) => !kept.includes(entry)) : [];
  const candidates = timetable.candidates.filter(takesPart);
  const assessors = timetable.assessors.filter(takesPart);
  return venue && { venue, exercises, candidates, assessors, kept, former, from };
}

async function readProblem(scope: Scope, { engagementId, fromMinute }: Run): Promise<Problem | null> {
  const from = fromMinute === null ? undefined : toLocalTime(fromMinute);
  return problemOf(await readTimetable(scope, engagementId), from);
}

/** False if the run had been ended already. */
async function endRun({ db }: Scope, { engagementId, runId }: Run, outcome: Outcome): Promise<boolean> {
  const { count } = await db.timetable.updateMany({
    where: { engagementId, runId },
    data: { runId: null, outcome, version: { increment: 1 } },
  });
  return count > 0;
}

async function workOut(scope: Scope, run: Run): Promise<void> {
  const { engagementId, runId } = run;
  const problem = await readProblem(scope, run);
  async function report(progress: number): Promise<boolean> {
    const where = { engagementId, runId };
    return (await scope.db.timetable.updateMany({ where, data: { progress } })).count > 0;
  }
  const proposal = problem && (await solveOnThread(problem, report));
  await scope.transact(async (scope) => {
    await scope.lock('Plan', { engagementId });
    if (!problem || !proposal) return endRun(scope, run, { kind: 'failed' });
    // The plan, the people and the ratings change without the timetable's knowing.
    const isCurrent = isDeepStrictEqual(problem, await readProblem(scope, run));
    const outcome: Outcome = isCurrent ? proposal.outcome : { kind: 'outdated' };
    if (!(await endRun(scope, run, outcome)) || outcome.kind !== 'proposed') return;
    const keptIds = problem.kept.map(({ id }) => id);
    await scope.db.timetableEntry.deleteMany({ where: { engagementId, id: { notIn: keptIds } } });
    await addEntries(scope, engagementId, proposal.sittings);
    await closeFinishedSheets(scope, engagementId);
    await recordAudit(scope, 'engagement.timetable_proposed', engagementId);
  });
}

export const proposalJob = defineJob({
  name: 'propose-timetable',
  payload: run,
  level: 'write',
  target: ENGAGEMENT,
  retries: 1,
  timeoutSeconds: TIME_LIMIT_SECONDS + 30,
  run: ({ scope }, payload) => workOut(scope, payload),
  onGiveUp: (scope, payload) => endRun(scope, payload, { kind: 'failed' }),
});

function refuseUnplannable({ exercises, ...timetable }: Timetable): void {
  const candidates = timetable.candidates.filter(takesPart).length;
  if (timetable.progress !== null) throw new Refusal(timetableFailures.timetable_running);
  if (candidates === 0 || exercises.length === 0) throw new Refusal(timetableFailures.not_ready_to_plan);
  const isTooLarge =
    candidates > MAX_PLANNED_CANDIDATES ||
    timetable.assessors.filter(takesPart).length > MAX_PLANNED_ASSESSORS ||
    exercises.length > MAX_PLANNED_EXERCISES;
  if (isTooLarge) throw new Refusal(timetableFailures.timetable_too_large);
}

/** The entries stay as they are until the proposal is there, and also if there is none. */
export function startProposal(scope: Scope, input: ProposeInput): Changed {
  const { engagementId, from } = input;
  return changeTimetable(scope, input, async (scope, timetable) => {
    refuseUnplannable(timetable);
    const runId = randomUUID();
    await scope.db.timetable.update({ where: { engagementId }, data: { runId } });
    await enqueue(scope, proposalJob, { engagementId, runId, fromMinute: from ? toMinutes(from) : null });
    await recordAudit(scope, 'engagement.timetable_requested', engagementId);
  });
}

export function stopProposal(scope: Scope, input: TimetableChange): Changed {
  const { engagementId } = input;
  return changeTimetable(scope, input, async (scope) => {
    await scope.db.timetable.update({ where: { engagementId }, data: { outcome: Prisma.DbNull } });
    await recordAudit(scope, 'engagement.timetable_stopped', engagementId);
  });
}
