import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { workspaceOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan, seedRatings } from '../../../testing/seed-assessment.ts';
import type { TestUser } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { CALLS, inputFor } from '../../../testing/walk.ts';
import { readAgreedResults } from './read-agreed-results.ts';
import { readCandidateAssessment } from './read-candidate-assessment.ts';

const server = useServer();
const SECRET = 'What the colleague saw';

async function rated(name?: string) {
  const subject = await seedCandidate(server.owner, server.workspaceId, name);
  const { engagementId, candidateId } = subject;
  const plan = await seedPlan(server.owner, engagementId);
  const colleague = await server.addUser('write', { engagementId });
  await seedRatings(colleague, candidateId, [5, 2, 4], SECRET);
  const draft = (user: TestUser, evidence = '') =>
    user.api.ratings.save.mutate({ candidateId, cellId: plan.cells[0]!.id, score: 1, evidence, version: 0 });
  const download = async (user: TestUser) =>
    Buffer.from(await (await user.fetch(`/admin/files/results/${engagementId}`)).arrayBuffer());
  return { ...subject, subject, plan, colleague, draft, download };
}

/** The answers of every query and download of the dashboard, as text. */
async function allThatShows(
  user: TestUser,
  { engagementId, candidateId }: { engagementId: string; candidateId: string },
) {
  const values = {
    workspaceId: server.workspaceId,
    engagementId,
    candidateId,
    subjectId: engagementId,
    targetId: engagementId,
    inputs: {},
  };
  let text = '';
  for (const call of CALLS.filter(({ url, isMutation }) => url.startsWith('/admin') && !isMutation)) {
    const bytes = Buffer.from(await (await call.send(user.fetch, inputFor(call, values))).arrayBuffer());
    text += Buffer.concat(
      bytes.toString('latin1', 0, 2) === 'PK' ? Object.values(unzipSync(bytes)) : [bytes],
    );
  }
  return text;
}

describe('colleagues’ ratings', () => {
  it.each(['write', 'admin'] as const)(
    'are in no answer to someone with %s until they submit',
    async (level) => {
      const { subject, candidateId, draft } = await rated();
      const user = await server.addUser(level);
      expect(await allThatShows(user, subject)).not.toContain(SECRET);
      await draft(user);
      expect(await allThatShows(user, subject)).not.toContain(SECRET);
      expect((await user.api.consensus.get.query({ candidateId })).result).toBeNull();
      const save = user.api.consensus.save.mutate({
        candidateId,
        version: 0,
        summary: '',
        scores: [],
        agree: false,
      });
      expect(await refusal(save)).toMatchObject({ httpStatus: 403, reason: 'ratings_hidden' });
      const scope = workspaceOf(server.services, server.workspaceId, user.id);
      await expect(readCandidateAssessment(scope, candidateId)).rejects.toMatchObject({
        failure: { reason: 'ratings_hidden' },
      });

      await user.api.ratings.submit.mutate({ candidateId, restNotObserved: true });
      expect(await allThatShows(user, subject)).toContain(SECRET);
      expect((await readCandidateAssessment(scope, candidateId)).sheets).toHaveLength(2);
    },
  );

  it('stay hidden from an unfinished assessor after the others agree, and that draft from everybody', async () => {
    const { subject, engagementId, candidateId, colleague, draft } = await rated();
    const late = await server.addUser('write', { engagementId });
    await draft(late, 'Half a thought');
    await seedConsensus(colleague, candidateId, undefined, 'The verdict');
    await colleague.api.reports.release.mutate({ audience: 'company', targetId: engagementId });
    expect(await allThatShows(late, subject)).not.toMatch(new RegExp(`${SECRET}|The verdict`));
    expect(await allThatShows(colleague, subject)).not.toContain('Half a thought');
  });

  it('show to a reader, and to a chair who gives up rating', async () => {
    const { engagementId, candidateId, draft } = await rated();
    const chair = await server.addUser('write', { engagementId });
    await chair.api.ratings.abstain.mutate({ subjectType: 'engagement', subjectId: engagementId });
    for (const { api } of [chair, await server.addUser('read')]) {
      expect(JSON.stringify(await api.consensus.get.query({ candidateId }))).toContain(SECRET);
    }
    expect(await refusal(draft(chair))).toMatchObject({ reason: 'ratings_locked' });
  });
});

it('finds disagreements and gaps, and does not count “not observed” as zero', async () => {
  const { candidateId } = await rated();
  await seedRatings(server.owner, candidateId, [3, 3, 'not_observed']);
  const { plan, result } = await server.owner.api.consensus.get.query({ candidateId });
  expect(result!.competencies).toMatchObject([
    { mean: 4, disagreement: true, gaps: [] },
    { mean: 3, disagreement: false, gaps: [] },
    { mean: null, disagreement: false, gaps: [plan!.exercises[1]!.id] },
  ]);
});

it('gives reports only a complete, agreed result, and leaves the originals as they were', async () => {
  const { subject, candidateId, colleague } = await rated();
  const save = (version: number, agree: boolean) =>
    colleague.api.consensus.save.mutate({ candidateId, version, summary: 'Draft', scores: [], agree });
  expect(await refusal(save(0, true))).toMatchObject({ reason: 'consensus_incomplete' });
  await save(0, false);
  expect(await refusal(save(0, false))).toMatchObject({ reason: 'consensus_changed' });
  expect(await readAgreedResults(server.scope, subject.engagementId, [candidateId])).toEqual([]);

  await seedConsensus(colleague, candidateId, [4, 3, 'not_observed'], 'Agreed');
  const results = [4, 3, null].map((score) => ({ score, comment: '' }));
  expect(await readAgreedResults(server.scope, subject.engagementId, [candidateId])).toMatchObject([
    { id: candidateId, name: 'Mara Example', summary: 'Agreed', results },
  ]);
  const { result } = await colleague.api.consensus.get.query({ candidateId });
  expect(result!.competencies[0]).toMatchObject({ score: 4, originals: [{ score: 5, evidence: SECRET }] });
});

it('exports scores as numbers, and users’ text as text', async () => {
  const [name, summary] = ['=1+1', '@SUM(A1) <b>&amp;\n007'];
  const { candidateId, colleague, download } = await rated(name);
  await seedConsensus(colleague, candidateId, [4, 3, 'not_observed'], summary);
  const bytes = await download(colleague);
  const [results, ratings] = await readXlsxFile(bytes);
  expect(results!.data[1]!.slice(0, 7)).toEqual([name, null, 'Agreed', 4, 3, 'not observed', summary]);
  expect(results!.data[1]![results!.data[0]!.indexOf('Total')]).toBe(3.5);
  expect(ratings!.data[1]).toEqual([name, 'Case study', 'Analysis', 'Made-up Colleague', 5, SECRET]);
  expect(Buffer.concat(Object.values(unzipSync(bytes))).toString()).not.toMatch(/<f[ >]/);
});

it('goes with its candidate', async () => {
  const { engagementId, candidateId, colleague } = await rated();
  await seedConsensus(colleague, candidateId);
  await server.prisma.candidate.delete({ where: { id: candidateId } });
  const where = { engagementId };
  expect([
    await server.prisma.rating.count({ where }),
    await server.prisma.agreedScore.count({ where }),
  ]).toEqual([0, 0]);
});
