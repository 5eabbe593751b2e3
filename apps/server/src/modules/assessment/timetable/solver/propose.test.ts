import type { Entry, Sitting } from '@postern/contract/timetable';
import { clashFinder, entriesThatStay } from '@postern/contract/timetable-clashes';
import { describe, expect, it } from 'vitest';
import { centre, day, EXERCISES, seededCentre } from './centres.fixture.ts';
import { check } from './checker.fixture.ts';
import { withRemedy } from './find-remedies.ts';
import { formTasks } from './form-tasks.ts';
import { loadHighs } from './load-highs.ts';
import { frameOf, type Problem } from './problem.ts';
import { propose, proposeRoughly } from './propose.ts';
import { solveStarts } from './solve-starts.ts';

const highs = await loadHighs();
const solve = (problem: Problem) => propose(highs, problem, () => {});
const asEntries = (sittings: Sitting[]): Entry[] =>
  sittings.map((sitting, at) => ({ ...sitting, id: `e${at}`, isPinned: false }));
const rulesBroken = (problem: Problem, sittings: Sitting[]) =>
  check(problem, sittings).faults.map((fault) => fault.split(':')[0]);

/** Solves it, if need be after following the first remedy, and holds the result to the checker. */
function expectSolvable(problem: Problem) {
  const { outcome, sittings } = solve(problem);
  if (outcome.kind === 'lacking') return expectSolved(withRemedy(problem, outcome.remedies[0]!));
  expect(outcome.kind).toBe('proposed');
  expect(check(problem, sittings).faults).toEqual([]);
  return sittings;
}

function expectSolved(problem: Problem) {
  const { outcome, sittings } = solve(problem);
  expect(outcome.kind).toBe('proposed');
  expect(check(problem, sittings).faults).toEqual([]);
  return sittings;
}

describe('two days for 8 candidates and 4 assessors', () => {
  const problem = centre(8, 4, 3);
  const sittings = solve(problem).sittings;

  it('keeps the rules, rotates fully, shares the load and has everybody come once', () => {
    const { faults, seenBy, load, days, waiting } = check(problem, sittings);
    expect(faults).toEqual([]);
    // Two candidates are known to one assessor each.
    expect(seenBy).toEqual([4, 4, 3, 4, 4, 4, 3, 4]);
    expect(Math.max(...load) - Math.min(...load)).toBeLessThanOrEqual(45);
    expect(days).toEqual(Array(8).fill(1));
    expect(Math.max(...waiting)).toBeLessThanOrEqual(120);
  });

  it('is replanned around what has begun when a candidate leaves at noon, and nobody else moves', () => {
    const from = '2027-03-01T12:00';
    const entries = asEntries(sittings);
    const [leaver] = entries.findLast(({ start }) => start < '2027-03-02')!.candidateIds;
    const candidates = problem.candidates.map((one) =>
      one.id === leaver ? { ...one, absences: [{ from, until: null }] } : one,
    );
    const kept = entriesThatStay({ ...problem, candidates, entries, ratedIds: [] }, from);
    const former = entries.filter((entry) => !kept.includes(entry));
    const told = new Set(former.map(({ exerciseId, start }) => exerciseId + start));
    const added = expectSolved({ ...problem, candidates, kept, former, from });
    expect(added.flatMap(({ candidateIds }) => candidateIds)).not.toContain(leaver);
    expect(added.filter(({ exerciseId, start }) => !told.has(exerciseId + start))).toEqual([]);
  });

  const seenAlone = sittings.find(
    ({ exerciseId, candidateIds }) => exerciseId === 'Presentation' && candidateIds[0] === 'c2',
  )!;
  const interview = sittings.find(
    ({ exerciseId, candidateIds }) => exerciseId === 'Interview' && candidateIds[0] === 'c2',
  )!;
  it.each<[string, string, Partial<Sitting>]>([
    ['in two places', 'two_places', { start: interview.start }],
    ['outside the hours', 'outside_hours', { start: '2027-03-01T09:10' }],
    ['acquainted', 'knows', { assessorIds: ['a0', 'a1'] }],
    ['wrong panel', 'assessor_count', { assessorIds: ['a0'] }],
    ['wrong room', 'room_gone', { roomId: 'cellar' }],
    ['too many', 'too_many', { candidateIds: ['c2', 'c3'] }],
    ['not once', 'repeated', { exerciseId: 'Interview' }],
  ])('has "%s" found by the checker and by the dashboard’s own list of clashes', (rule, kind, change) => {
    const spoilt = sittings.map((sitting) => (sitting === seenAlone ? { ...sitting, ...change } : sitting));
    expect(rulesBroken(problem, spoilt)).toContain(rule);
    const entries = asEntries(spoilt);
    expect(entries.flatMap(clashFinder({ ...problem, entries }))).toContainEqual(
      expect.objectContaining({ kind }),
    );
  });
});

describe('seeded centres', () => {
  it.each([1, 2, 3, 4, 5, 6])('%i is solved, and again after an assessor drops out', (seed) => {
    const problem = seededCentre(seed);
    const entries = asEntries(expectSolvable(problem));
    if (check(problem, entries).faults.length > 0) return;
    const from = '2027-03-01T11:30';
    problem.assessors.at(-1)!.absences.push({ from, until: null });
    const kept = entriesThatStay({ ...problem, entries, ratedIds: [] }, from);
    expectSolvable({ ...problem, kept, from, former: entries.filter((entry) => !kept.includes(entry)) });
  });

  it('get drafts that keep the rules', () => {
    const drafts = Array.from({ length: 40 }, (_, at) => seededCentre(100 + at)).flatMap((problem) => {
      const sittings = proposeRoughly(problem);
      return sittings ? [check(problem, sittings).faults] : [];
    });
    expect(drafts.length).toBeGreaterThan(25);
    expect(drafts.flat()).toEqual([]);
  });
});

describe('where there is no timetable', () => {
  /** Interviews of 45 minutes and 5 between them: two fit into a room by 10:35. */
  function morning(candidates: number, assessors: number, rooms: number): Problem {
    const problem = centre(candidates, assessors, rooms);
    return {
      ...problem,
      exercises: EXERCISES.slice(0, 1),
      assessors: problem.assessors.map((one) => ({ ...one, knows: [] })),
      venue: { ...problem.venue, days: [day('2027-03-01', '10:35')] },
    };
  }

  it('names the room, the assessors or the minutes that are lacking', () => {
    const minutes = { kind: 'minutes', more: 50 };
    expect(solve(morning(6, 6, 2))).toEqual({
      outcome: { kind: 'lacking', remedies: [{ kind: 'rooms', more: 1 }, minutes] },
      sittings: [],
    });
    expect(solve(morning(6, 4, 3)).outcome).toEqual({
      kind: 'lacking',
      remedies: [{ kind: 'assessors', more: 2 }, minutes],
    });
    expectSolved(morning(6, 6, 3));
  });

  it('lets HiGHS find the starts in a morning without a minute to spare', () => {
    const frame = frameOf(morning(6, 6, 3));
    const starts = solveStarts(highs, frame, formTasks(frame))!.map(({ start }) => start % 1440);
    expect(starts.toSorted()).toEqual([540, 540, 540, 590, 590, 590]);
  });

  it('names an exercise that is too long, and a candidate whom too many know', () => {
    const problem = morning(2, 2, 2);
    const exercises = [{ ...EXERCISES[0]!, preparationMinutes: 60 }];
    expect(solve({ ...problem, exercises }).outcome).toEqual({ kind: 'too_long', exerciseId: 'Interview' });
    problem.assessors[0]!.knows = ['c1'];
    expect(solve(problem).outcome).toEqual({
      kind: 'unobservable',
      exerciseId: 'Interview',
      candidateIds: ['c1'],
      more: 1,
    });
  });
});
