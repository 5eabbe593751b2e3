import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { PLAN_INPUT, seedConsensus, seedPlan, seedRatings } from '../../../testing/seed-assessment.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

async function planned() {
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const plan = await seedPlan(server.owner, engagementId);
  const competencies = plan.competencies.map((row, at) => ({
    ...row,
    ratedIn: PLAN_INPUT.competencies[at]!.ratedIn,
  }));
  const save = (changes: object) =>
    server.owner.api.plan.save.mutate({ ...plan, engagementId, competencies, ...changes });
  return { engagementId, candidateId, plan, competencies, save };
}

it('keeps ratings through renaming and reordering, and refuses what would lose or reinterpret one', async () => {
  const { candidateId, plan, competencies, save } = await planned();
  await seedRatings(server.owner, candidateId, [4]);
  const [analysis, communication] = competencies;
  for (const changed of [[communication], [{ ...analysis, ratedIn: [1] }]]) {
    expect(await refusal(save({ competencies: changed }))).toMatchObject({
      reason: 'plan_part_rated',
      details: { competency: 'Analysis' },
    });
  }
  expect(await refusal(save({ scale: plan.scale.slice(1) }))).toMatchObject({ reason: 'scale_in_use' });

  await save({ competencies: [communication, { ...analysis, name: 'Judgement' }] });
  const after = await server.owner.api.consensus.get.query({ candidateId });
  expect(after.plan!.competencies.map(({ name }) => name)).toEqual(['Communication', 'Judgement']);
  expect(after.result!.competencies.map(({ mean }) => mean)).toEqual([null, 4]);
});

it('lets a scale in use be reworded, but not shifted', async () => {
  const { candidateId, plan, save } = await planned();
  await seedRatings(server.owner, candidateId, [4]);
  const shifted = [...plan.scale.slice(1), { label: 'Exceptional' }];
  const reworded = plan.scale.map(({ label }) => ({ label: `${label}!` }));
  for (const change of [{ scale: shifted }, { scale: reworded, formerValues: [2, 3, 4, 5, null] }]) {
    expect(await refusal(save(change))).toMatchObject({ reason: 'scale_in_use' });
  }
  expect(await save({ scale: reworded })).toEqual({ version: 2 });
});

it('names those whose agreed result a new competency would leave incomplete', async () => {
  const { candidateId, competencies, save } = await planned();
  await seedConsensus(server.owner, candidateId);
  const more = { competencies: [...competencies, { name: 'Planning', ratedIn: [0] }] };
  expect(await refusal(save({ ...more, reopens: 0 }))).toMatchObject({
    reason: 'plan_reopens_results',
    details: { names: ['Mara Example'] },
  });
  expect(await save({ ...more, reopens: 1 })).toEqual({ version: 2 });
});

it('lets one of two edits of the same version through', async () => {
  const { save } = await planned();
  const outcomes = await Promise.all(
    [save({}), save({})].map((call) =>
      call.then(
        () => 'saved',
        (error) => error.data.reason,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(['plan_changed', 'saved']);
});

it('does not edit a part of another engagement’s plan', async () => {
  const [mine, other] = [await planned(), await planned()];
  expect(await refusal(mine.save({ competencies: other.competencies }))).toMatchObject({
    reason: 'plan_changed',
  });
});

it('copies only from engagements that the user may read, and never over a plan', async () => {
  const [readable, hidden] = [await planned(), await planned()];
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  const user = await server.addUser('write', { engagementId });
  await server.prisma.permission.create({
    data: {
      userId: user.id,
      workspaceId: server.workspaceId,
      engagementId: readable.engagementId,
      entityType: 'engagement',
      entityId: readable.engagementId,
      level: 'read',
    },
  });
  const copy = (sourceEngagementId: string) =>
    user.api.plan.copy.mutate({ engagementId, sourceEngagementId });
  const sources = await user.api.plan.sources.query({ workspaceId: server.workspaceId, search: 'team' });
  expect(sources.items.map(({ id }) => id)).toEqual([readable.engagementId]);
  expect(await refusal(copy(hidden.engagementId))).toMatchObject({ reason: 'no_plan' });
  expect(await refusal(copy('missing'))).toMatchObject({ reason: 'no_plan' });

  await copy(readable.engagementId);
  const withoutIds = (plan: unknown) => JSON.stringify(plan).replace(/[\da-f-]{36}/g, '');
  expect(withoutIds(await user.api.plan.get.query({ engagementId }))).toBe(withoutIds(readable.plan));
  expect(await refusal(copy(readable.engagementId))).toMatchObject({ reason: 'plan_exists' });
});
