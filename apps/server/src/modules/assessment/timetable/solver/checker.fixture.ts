import type { Sitting } from '@postern/contract/timetable';
import type { Problem } from './problem.ts';

// Imports no code on purpose. It fills a diary minute by minute, where the solver compares spans.

function minutes(start: string, first: number, end: number) {
  const stamps: string[] = [];
  for (let minute = first; minute < end; minute++) {
    const clock = new Date(`${start}:00Z`);
    clock.setUTCMinutes(clock.getUTCMinutes() + minute);
    stamps.push(clock.toISOString().slice(0, 16));
  }
  return stamps;
}

function isOpen({ venue }: Problem, stamp: string) {
  const [date, time = ''] = stamp.split('T');
  const within = ({ start, end }: { start: string; end: string }) => start <= time && time < end;
  return venue.days.some((day) => day.date === date && within(day) && !day.breaks.some(within));
}

function isAway({ candidates, assessors }: Problem, id: string, stamp: string) {
  const { absences = [] } = [...candidates, ...assessors].find((person) => person.id === id) ?? {};
  const hasLeft = assessors.some((one) => one.id === id && one.leavesAt <= stamp);
  return hasLeft || absences.some(({ from, until }) => (from ?? '') <= stamp && stamp < (until ?? '9'));
}

/** Every rule that the kept entries and the new sittings together break, and how good they are. */
export function check(problem: Problem, added: Sitting[]) {
  const faults = new Set<string>();
  const all = [...problem.kept, ...added];
  const diaries: Record<string, string[]> = {};
  const claimed = new Set<string>();

  for (const sitting of all) {
    const { start, roomId, candidateIds, assessorIds } = sitting;
    const exercise = problem.exercises.find(({ id }) => id === sitting.exerciseId)!;
    const isNew = added.includes(sitting);
    const fault = (rule: string) => isNew && faults.add(`${rule}: ${exercise.name} at ${start}`);
    for (const id of [...candidateIds, ...assessorIds, roomId]) {
      const first = candidateIds.includes(id) ? -exercise.preparationMinutes : 0;
      for (const stamp of minutes(start, first, exercise.minutes)) {
        if (!isOpen(problem, stamp)) fault('outside the hours');
        if (isAway(problem, id, stamp)) fault('away');
        if (stamp < (problem.from ?? '')) fault('in the past');
        diaries[id] = [...(diaries[id] ?? []), stamp];
      }
      for (const stamp of minutes(start, first, exercise.minutes + problem.venue.changeoverMinutes)) {
        if (claimed.has(id + stamp)) fault('in two places');
        claimed.add(id + stamp);
      }
    }
    const room = problem.venue.rooms.find(({ id }) => id === roomId);
    const panel = problem.assessors.filter(({ id }) => assessorIds.includes(id));
    if (!room || (!room.fitsGroup && candidateIds.length > 1)) fault('wrong room');
    if (panel.length !== (exercise.kind === 'unobserved' ? 0 : exercise.assessorCount)) fault('wrong panel');
    if (candidateIds.length > (exercise.kind === 'alone' ? 1 : exercise.groupSize)) fault('too many');
    if (panel.some(({ knows }) => knows.some((id) => candidateIds.includes(id)))) fault('acquainted');
  }

  const perCandidate = problem.candidates.map(({ id, absences }) => {
    const own = all.filter(({ candidateIds }) => candidateIds.includes(id));
    for (const exercise of problem.exercises) {
      const times = own.filter(({ exerciseId }) => exerciseId === exercise.id).length;
      const leaves = absences.some(({ until }) => !until);
      if (times > 1 || (times === 0 && !leaves)) faults.add(`not once: ${exercise.name} for ${id}`);
    }
    const diary = (diaries[id] ?? []).toSorted();
    const days = [...new Set(diary.map((stamp) => stamp.slice(0, 10)))];
    const present = days.flatMap((date) => {
      const stamps = diary.filter((stamp) => stamp.startsWith(date));
      return minutes(stamps[0]!, 0, 1440).filter(
        (stamp) => stamp <= stamps.at(-1)! && isOpen(problem, stamp),
      );
    });
    const seenBy = new Set(own.flatMap(({ assessorIds }) => assessorIds)).size;
    return { seenBy, waiting: present.length - diary.length, days: days.length };
  });
  return {
    faults: [...faults],
    seenBy: perCandidate.map(({ seenBy }) => seenBy),
    waiting: perCandidate.map(({ waiting }) => waiting),
    days: perCandidate.map(({ days }) => days),
    load: problem.assessors.map(({ id }) => diaries[id]?.length ?? 0),
  };
}
