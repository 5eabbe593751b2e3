import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedConsensus } from '../../../testing/seed-assessment.ts';
import { seedDay } from '../../../testing/seed-day.ts';
import type { TestUser } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { countMissingRatings } from '../ratings/count-missing-ratings.ts';
import { readOriginals } from '../ratings/read-originals.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

const server = useServer();
const FORBIDDEN = { httpStatus: 403, reason: 'forbidden' };

const rate = ({ api }: TestUser, candidateId: string, cellId: string, more = {}) =>
  api.ratings.save.mutate({ candidateId, cellId, score: 3.5, evidence: 'Seen', version: 0, ...more });
const submit = ({ api }: TestUser, candidateId: string, exerciseId?: string) =>
  api.ratings.submit.mutate({ candidateId, exerciseId, restNotObserved: true });

it('shows an assessor their own sittings, and nothing of anyone else’s', async () => {
  const { engagementId, ines, omar, ada, ben, rolePlay, cellIn } = await seedDay(server);
  await rate(omar, ben, cellIn(rolePlay), { evidence: 'Omar’s words' });
  const day = await ines.api.day.get.query({ engagementId });
  expect(day.slots).toMatchObject([
    { room: 'Harbour room', candidateIds: [ada, ben] },
    { exerciseId: rolePlay, candidateIds: [ada] },
  ]);
  expect(JSON.stringify(day)).not.toMatch(/Cleo|Omar|@example/);

  const calendar = await (await ines.fetch(`/admin/files/day/${engagementId}`)).text();
  expect(calendar.match(/^SUMMARY:.*/gm)).toEqual([
    'SUMMARY:Case study: Ada Brandt\\, Ben Okafor',
    'SUMMARY:Role play: Ada Brandt',
  ]);
});

it('lets an assessor rate, note and submit only what the timetable gives them', async () => {
  const { ines, ben, cleo, caseStudy, rolePlay, cellIn } = await seedDay(server);
  const note = (candidateId: string, exerciseId: string) =>
    ines.api.day.saveNotepad.mutate({ candidateId, exerciseId, text: 'A line', version: 0 });
  for (const [candidateId, exerciseId] of [
    [ben, rolePlay],
    [cleo, caseStudy],
  ] as const) {
    expect(await refusal(rate(ines, candidateId, cellIn(exerciseId)))).toMatchObject(FORBIDDEN);
    expect(await refusal(note(candidateId, exerciseId))).toMatchObject(FORBIDDEN);
    expect(await refusal(submit(ines, candidateId, exerciseId))).toMatchObject(FORBIDDEN);
  }
  // An exercise of their own, named beside a foreign cell, opens nothing.
  expect(await refusal(rate(ines, ben, cellIn(rolePlay), { exerciseId: caseStudy }))).toMatchObject(
    FORBIDDEN,
  );

  await submit(ines, ben);
  const { state, plan, ratings } = await ines.api.ratings.mine.query({ candidateId: ben });
  expect([state, plan!.cells.length, ratings.length]).toEqual(['submitted', 2, 2]);
});

it('gives every observed cell without a timetable, but for candidates whom the assessor knows', async () => {
  const { engagementId, ines, ada, ben, cleo, caseStudy, rolePlay, inTray, cellIn } = await seedDay(server, {
    withTimetable: false,
  });
  await server.prisma.acquaintance.create({
    data: {
      workspaceId: server.workspaceId,
      engagementId,
      assignmentId: ines.assignmentId,
      candidateId: ben,
    },
  });
  expect((await ines.api.day.get.query({ engagementId })).slots).toMatchObject([
    { exerciseId: caseStudy, startsAt: null, candidateIds: [ada, cleo] },
    { exerciseId: rolePlay },
  ]);
  expect(await rate(ines, cleo, cellIn(rolePlay))).toEqual({ version: 1 });
  expect(await refusal(rate(ines, cleo, cellIn(inTray)))).toMatchObject(FORBIDDEN);
  expect(await refusal(rate(ines, ben, cellIn(rolePlay)))).toMatchObject(FORBIDDEN);
});

it('counts each exercise once it is submitted, and shows colleagues’ scores after the last', async () => {
  const { engagementId, plan, ines, ada, caseStudy, rolePlay, cellIn } = await seedDay(server);
  const subject = { engagementId, candidateId: ada };
  const isHidden = async () => (await stillToRate({ ...server.scope, actorId: ines.id }, subject)).has(ada);
  const progress = async () =>
    (await server.owner.api.ratings.progress.query({ engagementId })).items.find(({ id }) => id === ada)!
      .assessors;
  const ticked = plan.competencies[0]!.indicators[1]!.id;
  await rate(ines, ada, cellIn(caseStudy), { indicators: [ticked, 'removed-meanwhile'] });
  await rate(ines, ada, cellIn(rolePlay));
  await submit(ines, ada, caseStudy);
  await submit(ines, ada, caseStudy);

  expect(await readOriginals(server.scope, subject)).toMatchObject([
    { exerciseId: caseStudy, score: 3.5, indicators: [ticked], lateAt: null },
    { exerciseId: caseStudy, score: 'not_observed' },
  ]);
  expect(await refusal(rate(ines, ada, cellIn(caseStudy), { score: 5, version: 1 }))).toMatchObject({
    reason: 'ratings_locked',
  });
  expect([await isHidden(), await progress()]).toMatchObject([
    true,
    [{ name: 'Ines Vogel', state: 'draft' }],
  ]);
  await submit(ines, ada, rolePlay);
  expect([await isHidden(), await progress()]).toMatchObject([false, [{ state: 'submitted' }]]);

  await server.owner.api.ratings.reopen.mutate({ candidateId: ada, userId: ines.id });
  expect(await readOriginals(server.scope, subject)).toEqual([]);
  expect(await rate(ines, ada, cellIn(caseStudy), { score: 5, version: 1 })).toEqual({ version: 2 });
});

it('opens a further exercise for someone who had finished with the candidate', async () => {
  const { ines, ben, caseStudy, rolePlay, cellIn, sit } = await seedDay(server);
  await submit(ines, ben, caseStudy);
  await sit('14:00', rolePlay, ines, ben);
  await rate(ines, ben, cellIn(rolePlay));
  expect(await ines.api.ratings.mine.query({ candidateId: ben })).toMatchObject({
    state: 'draft',
    submittedExerciseIds: [caseStudy],
  });
});

it('keeps a rating that arrives after the result was agreed, and marks it', async () => {
  const { engagementId, ines, ada, caseStudy, cellIn } = await seedDay(server);
  await seedConsensus(server.owner, ada);
  await rate(ines, ada, cellIn(caseStudy));
  expect(await readOriginals(server.scope, { engagementId, candidateId: ada })).toMatchObject([
    { assessorName: 'Ines Vogel', score: 3.5, lateAt: expect.any(Date) },
  ]);
  const { result } = await server.owner.api.consensus.get.query({ candidateId: ada });
  expect(result).toMatchObject({ agreedAt: expect.any(String), competencies: [{ score: 4 }, {}, {}] });
});

it('counts as missing the sheets that the timetable asks for', async () => {
  const { engagementId, ines, ben } = await seedDay(server);
  const missing = async () => (await countMissingRatings(server.scope, [engagementId]))[0];
  expect(await missing()).toMatchObject({ missingRatings: 4, awaitingConsensus: 0 });
  await submit(ines, ben);
  expect(await missing()).toMatchObject({ missingRatings: 3, awaitingConsensus: 0 });
});

it('expects no more of an assessor whose other sittings with a candidate are gone', async () => {
  const { engagementId, ines, ada, caseStudy, rolePlay } = await seedDay(server);
  const { timetable, ratings, assessors } = server.owner.api;
  await submit(ines, ada, caseStudy);
  await assessors.end.mutate({ assignmentId: ines.assignmentId });
  const { entries } = await timetable.get.query({ engagementId });
  const entryId = entries.find(({ exerciseId }) => exerciseId === rolePlay)!.id;
  await timetable.removeEntry.mutate({ engagementId, entryId });
  expect(await countMissingRatings(server.scope, [engagementId])).toMatchObject([{ awaitingConsensus: 1 }]);
  const { items } = await ratings.progress.query({ engagementId });
  expect(items.find(({ id }) => id === ada)!.assessors).toMatchObject([{ state: 'submitted' }]);
});

it('lists a sitting in which nothing is rated, since the assessor must still be there', async () => {
  const { engagementId, ines, ada, inTray, sit } = await seedDay(server);
  await sit('14:00', inTray, ines, ada);
  expect((await ines.api.day.get.query({ engagementId })).slots.at(-1)).toMatchObject({ exerciseId: inTray });
});

it('keeps a notepad from an outdated save, and from a change to the plan', async () => {
  const { engagementId, plan, ines, ada, rolePlay } = await seedDay(server);
  const note = (text: string) =>
    ines.api.day.saveNotepad.mutate({ candidateId: ada, exerciseId: rolePlay, text, version: 0 });
  expect([await note('First'), await note('First')]).toEqual([{ version: 1 }, { version: 1 }]);
  expect(await refusal(note('Second'))).toMatchObject({
    reason: 'rating_changed',
    details: { evidence: 'First' },
  });
  const withoutRolePlay = server.owner.api.plan.save.mutate({
    ...plan,
    engagementId,
    exercises: plan.exercises.slice(0, 1),
    competencies: plan.competencies.map((competency) => ({ ...competency, ratedIn: [0] })),
  });
  expect(await refusal(withoutRolePlay)).toMatchObject({ reason: 'plan_part_rated' });
});
