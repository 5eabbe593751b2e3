import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan, seedRatings } from '../../../testing/seed-assessment.ts';
import { useServer } from '../../../testing/use-server.ts';
import { countMissingRatings } from './count-missing-ratings.ts';

const server = useServer();

async function planned() {
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const plan = await seedPlan(server.owner, engagementId);
  const assessor = await server.addUser('write', { engagementId, candidateId });
  const cell = { candidateId, cellId: plan.cells[0]!.id, score: 3, evidence: '', version: 0 };
  const save = (changes = {}) => assessor.api.ratings.save.mutate({ ...cell, ...changes });
  const mine = () => assessor.api.ratings.mine.query({ candidateId });
  return { engagementId, candidateId, assessor, cell, save, mine };
}

it('stores one of several saves from the same version, and tells the others what is stored', async () => {
  const { save, mine } = await planned();
  await save();
  // In the first round the pool is still opening connections, so the saves hardly overlap.
  for (const version of [1, 2, 3, 4]) {
    const outcomes = await Promise.all(
      ['a', 'b', 'c', 'd', 'e'].map((tab) =>
        save({ evidence: tab + version, version }).catch((error) => error.data),
      ),
    );
    const details = { score: 3, evidence: (await mine()).ratings[0]!.evidence, version: version + 1 };
    const conflict = { httpStatus: 409, reason: 'rating_changed', details };
    expect(outcomes.filter((outcome) => outcome.reason)).toMatchObject(Array(4).fill(conflict));
  }
});

it('answers a repeated save like the first', async () => {
  const { save } = await planned();
  expect([await save(), await save()]).toEqual([{ version: 1 }, { version: 1 }]);
});

it('refuses zero, a score off the scale and a cell of another plan, without starting a sheet', async () => {
  const [{ save, mine }, other] = [await planned(), await planned()];
  expect(await refusal(save({ score: 0 }))).toMatchObject({ reason: 'invalid_input' });
  expect(await refusal(save({ score: 6 }))).toMatchObject({ reason: 'off_scale' });
  expect(await refusal(save({ cellId: other.cell.cellId }))).toMatchObject({ reason: 'cell_removed' });
  expect(await mine()).toMatchObject({ state: 'not_started', ratings: [] });
});

it('submits open cells as not observed only when asked, and then locks the sheet until an admin reopens it', async () => {
  const { candidateId, assessor, save, mine } = await planned();
  await save();
  expect(await refusal(assessor.api.ratings.submit.mutate({ candidateId }))).toMatchObject({
    details: { cells: 3 },
  });
  expect((await mine()).ratings).toHaveLength(1);
  await assessor.api.ratings.submit.mutate({ candidateId, restNotObserved: true });
  expect((await mine()).ratings.map(({ score }) => score).sort()).toEqual([
    3,
    ...Array(3).fill('not_observed'),
  ]);
  expect(await refusal(save({ score: 5, version: 1 }))).toMatchObject({ reason: 'ratings_locked' });
  await server.owner.api.ratings.reopen.mutate({ candidateId, userId: assessor.id });
  expect(await save({ score: 5, version: 1 })).toEqual({ version: 2 });
});

it('lets nobody start rating once the result is agreed', async () => {
  const { candidateId, save } = await planned();
  await seedConsensus(server.owner, candidateId);
  expect(await refusal(save())).toMatchObject({ reason: 'rating_over' });
  await server.owner.api.consensus.reopen.mutate({ candidateId });
  expect(await save()).toEqual({ version: 1 });
});

it('counts the sheets that are missing, until the result is agreed', async () => {
  const { engagementId, candidateId, assessor } = await planned();
  const second = await server.addUser('write', { engagementId });
  const counts = async () => (await countMissingRatings(server.scope, [engagementId]))[0];
  expect(await counts()).toMatchObject({ missingRatings: 2, awaitingConsensus: 0 });
  await seedRatings(assessor, candidateId);
  await second.api.ratings.abstain.mutate({ subjectType: 'engagement', subjectId: engagementId });
  expect(await counts()).toMatchObject({ missingRatings: 0, awaitingConsensus: 1 });
  await seedConsensus(second, candidateId);
  expect(await counts()).toMatchObject({ missingRatings: 0, awaitingConsensus: 0 });
});

it('marks no more cells as not observed than the assessor saw', async () => {
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const { cells } = await seedPlan(server.owner, engagementId);
  const submit = (openCells: number) =>
    server.owner.api.ratings.submit.mutate({ candidateId, restNotObserved: true, openCells });
  expect(await refusal(submit(cells.length - 1))).toMatchObject({ reason: 'ratings_incomplete' });
  await submit(cells.length);
});
