import type { Mark } from '@postern/contract/plan';
import { planIn } from '@postern/contract/plan-language';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { PLAN_INPUT, seedRatings } from '../../../testing/seed-assessment.ts';
import { seedAssessor } from '../../../testing/seed-assessor.ts';
import type { TestUser } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

const PROFILE = [
  {
    weight: 2,
    target: 4,
    indicators: [{ text: 'Checks figures' }],
    translations: { de: { name: 'Analyse' } },
  },
  { weight: 1, target: 3 },
  { weight: 5, target: 2 },
];

async function centre() {
  const { api } = server.owner;
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  await api.plan.save.mutate({
    ...PLAN_INPUT,
    engagementId,
    step: 0.5,
    exercises: [
      { name: 'Case study', minutes: 50, preparationMinutes: 20 },
      { name: 'Role play', kind: 'group' },
    ],
    competencies: PLAN_INPUT.competencies.map((competency, at) => ({ ...competency, ...PROFILE[at] })),
  });
  const plan = (await api.plan.get.query({ engagementId }))!;
  const moderator = await seedAssessor(server, engagementId, 'Mo Derator', true);
  await moderator.api.ratings.abstain.mutate({ subjectType: 'engagement', subjectId: engagementId });
  const record = (user: TestUser, marks: Mark[], more = {}) =>
    user.api.consensus.save.mutate({
      ...{ candidateId, version: 0, summary: 'For both', agree: true, ...more },
      scores: plan.competencies.map(({ id }, at) => ({ competencyId: id, score: marks[at] ?? null })),
    });
  const result = async () => (await moderator.api.consensus.get.query({ candidateId })).result!;
  return { api, engagementId, candidateId, plan, moderator, record, result };
}

describe('the plan', () => {
  it('keeps what a program from before does not send', async () => {
    const { api, engagementId, plan } = await centre();
    await api.plan.save.mutate({
      ...PLAN_INPUT,
      engagementId,
      version: 1,
      exercises: plan.exercises.map(({ id, name }) => ({ id, name })),
      competencies: PLAN_INPUT.competencies.map((one, at) => ({ ...one, id: plan.competencies[at]!.id })),
    });
    expect(await api.plan.get.query({ engagementId })).toEqual({ ...plan, version: 2 });
  });

  it('takes half points only while they are on, and keeps them on once one is given', async () => {
    const { api, engagementId, plan, moderator, record } = await centre();
    const competencies = plan.competencies.map((one, at) => ({ ...PLAN_INPUT.competencies[at]!, ...one }));
    const setStep = (step: 1 | 0.5, version: number) =>
      api.plan.save.mutate({ ...plan, engagementId, competencies, step, version });
    await setStep(1, 1);
    expect(await refusal(record(moderator, [3.5, 3, 3]))).toMatchObject({ reason: 'off_scale' });
    await setStep(0.5, 2);
    expect(await refusal(record(moderator, [3.25, 3, 3]))).toMatchObject({ httpStatus: 400 });
    expect(await refusal(record(moderator, [5.5, 3, 3]))).toMatchObject({ reason: 'off_scale' });
    await record(moderator, [3.5, 3, 3]);
    expect(await refusal(setStep(1, 3))).toMatchObject({ reason: 'half_points_in_use' });
  });

  it('comes whole out of a template, in both languages, and only in its own workspace', async () => {
    const { api, engagementId, plan } = await centre();
    const template = { workspaceId: server.workspaceId, engagementId, name: 'Leaders' };
    const { id: planTemplateId } = await api.planTemplates.save.mutate(template);
    expect(await refusal(api.planTemplates.save.mutate(template))).toMatchObject({
      reason: 'template_exists',
    });
    await api.engagements.delete.mutate({ engagementId });

    const next = await seedCandidate(server.owner, server.workspaceId);
    await api.planTemplates.copy.mutate({ engagementId: next.engagementId, planTemplateId });
    const copy = (await api.plan.get.query({ engagementId: next.engagementId }))!;
    const withoutIds = (value: object) => JSON.stringify(value).replace(/[\da-f-]{36}/g, '');
    expect(withoutIds(copy)).toBe(withoutIds(plan));
    expect(planIn(copy, 'de').competencies[0]).toMatchObject({
      name: 'Analyse',
      description: 'Finds what matters',
    });

    const { admin, workspaceId } = await server.addWorkspace();
    const foreign = await seedCandidate(admin, workspaceId);
    const taken = admin.api.planTemplates.copy.mutate({ engagementId: foreign.engagementId, planTemplateId });
    expect(await refusal(taken)).toMatchObject({ httpStatus: 404 });
    const saved = admin.api.planTemplates.save.mutate({
      workspaceId,
      engagementId: next.engagementId,
      name: 'Theirs',
    });
    expect(await refusal(saved)).toMatchObject({ reason: 'no_plan' });
  });
});

describe('the wash-up', () => {
  it('weights only what was observed, and leaves the recommendation to people', async () => {
    const { moderator, record, result } = await centre();
    await record(moderator, [3.5, 4, 'not_observed']);
    expect(await result()).toMatchObject({ total: 11 / 3, target: 11 / 3, gap: 0, recommendation: null });
    const verdict = { companySummary: 'For the company', recommendation: 'with_reservations' };
    await record(moderator, [3, 4, 1], { version: 1, ...verdict });
    await record(moderator, [3, 4, 1], { version: 2 });
    expect(await result()).toMatchObject({ total: 15 / 8, target: 21 / 8, gap: -6 / 8, ...verdict });
  });

  it('is followed by an assessor once they have submitted, and led only by the moderator', async () => {
    const { engagementId, candidateId, moderator, record } = await centre();
    const assessor = await seedAssessor(server, engagementId, 'Ines Vogel');
    await moderator.api.washUp.turn.mutate({ engagementId, candidateId });
    await record(moderator, [4.5], { agree: false, recommendation: 'recommended' });
    const followed = () => assessor.api.washUp.get.query({ engagementId });
    expect(await followed()).toMatchObject({
      candidateId,
      candidates: [{ isHidden: true, scores: [null, null, null], total: null, recommendation: null }],
    });
    expect((await assessor.api.consensus.get.query({ candidateId })).result).toBeNull();

    await seedRatings(assessor, candidateId);
    expect((await followed()).candidates).toMatchObject([{ scores: [4.5, null, null], total: 4.5 }]);
    expect(await refusal(record(assessor, [1, 1, 1], { version: 1 }))).toMatchObject({ httpStatus: 403 });
    const stranger = await seedCandidate(server.owner, server.workspaceId);
    const astray = moderator.api.washUp.turn.mutate({ engagementId, candidateId: stranger.candidateId });
    expect(await refusal(astray)).toMatchObject({ httpStatus: 404 });
    expect(await followed()).toMatchObject({ candidateId });
  });

  it('shows the moderator a rating that arrives after the agreement, and leaves the result alone', async () => {
    const { engagementId, candidateId, plan, moderator, record, result } = await centre();
    const { api } = await seedAssessor(server, engagementId, 'Ines Vogel');
    await record(moderator, [3, 3, 3]);
    const indicators = plan.competencies[0]!.indicators.map(({ id }) => id);
    await api.ratings.save.mutate({
      candidateId,
      cellId: plan.cells[0]!.id,
      score: 1.5,
      evidence: '',
      indicators,
      version: 0,
    });
    expect((await result()).competencies[0]).toMatchObject({
      score: 3,
      originals: [{ score: 1.5, indicators, lateAt: expect.any(String) }],
    });
    expect((await moderator.api.washUp.get.query({ engagementId })).candidates).toMatchObject([
      { agreed: true, lateRatings: 1 },
    ]);
  });

  it('names no candidate to an assessor who knows them', async () => {
    const { engagementId, candidateId, moderator } = await centre();
    const { api, assignmentId } = await seedAssessor(server, engagementId, 'Ines Vogel');
    await server.prisma.acquaintance.create({
      data: { workspaceId: server.workspaceId, engagementId, candidateId, assignmentId },
    });
    await moderator.api.washUp.turn.mutate({ engagementId, candidateId });
    expect(await api.washUp.get.query({ engagementId })).toMatchObject({
      candidateId: null,
      isElsewhere: true,
      candidates: [],
    });
    expect(await refusal(api.consensus.get.query({ candidateId }))).toMatchObject({ httpStatus: 403 });
  });

  it('afterwards gives leniency and agreement, with the number of ratings behind each', async () => {
    const { api, engagementId, candidateId, moderator, record } = await centre();
    await seedRatings(await seedAssessor(server, engagementId, 'Mild'), candidateId, [5, 3.5, 4, 4]);
    await seedRatings(await seedAssessor(server, engagementId, 'Strict'), candidateId, [
      3,
      3,
      'not_observed',
      4,
    ]);
    expect(await api.washUp.figures.query({ engagementId })).toEqual([]);
    await record(moderator, [4, 3, 'not_observed']);
    const agreement = { value: 2 / 3, count: 3 };
    expect(await api.washUp.figures.query({ engagementId })).toMatchObject([
      {
        name: 'Mild',
        mean: { value: 4.125, count: 4 },
        leniency: { value: 2.5 / 3, count: 3 },
        agreement,
        againstResult: { value: 2.5 / 3, count: 3 },
      },
      {
        name: 'Strict',
        mean: { count: 3 },
        leniency: { value: -2.5 / 3, count: 3 },
        agreement,
        againstResult: { value: -0.5, count: 2 },
      },
    ]);
  });
});
