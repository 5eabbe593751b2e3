import { describe, expect, it } from 'vitest';
import { workspaceOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus } from '../../../testing/seed-assessment.ts';
import { useServer } from '../../../testing/use-server.ts';
import { releaseReport } from './release-reports.ts';
import { seedAgreed, textOf } from './reports.fixture.ts';
import { withdrawReport } from './withdraw-report.ts';

const server = useServer();
const reports = () => server.owner.api.reports;
const statuses = async (candidateId: string) =>
  (await reports().ofCandidate.query({ candidateId })).versions.map(
    ({ version, status }) => `${version} ${status}`,
  );

describe('release', () => {
  it('shows staff a draft, and the recipient nothing, until then', async () => {
    const { ada } = await seedAgreed(server);
    expect((await reports().draft.query(ada.ref))!.snapshot.candidates).toMatchObject([
      { summary: 'Summary of Ada', results: [{ score: 4 }, { score: 3 }, { score: null }] },
    ]);
    const draft = await server.owner.fetch(`/admin/files/preview/candidate/${ada.id}/reports/draft`);
    expect(await textOf(draft)).toMatch(/Summary of Ada.*Draft/);
    expect(await ada.read()).toBeNull();
    expect((await ada.fetchPdf('draft')).status).toBe(404);
  });

  it('freezes a version, and replaces it with a correction under the same link', async () => {
    const { ada } = await seedAgreed(server);
    await ada.release();
    const first = (await ada.read())!;
    await seedConsensus(server.owner, ada.id, [5, 3, 3], 'On reflection');
    expect(await ada.read()).toEqual(first);
    expect(await ada.pdfText()).toContain('Summary of Ada');
    expect(await reports().ofCandidate.query({ candidateId: ada.id })).toMatchObject({ isDue: true });

    await ada.release();
    expect(await ada.pdfText()).toMatch(/replaces earlier versions.*On reflection/);
    expect((await ada.fetchPdf(first.id)).status).toBe(404);
    expect(await textOf(await server.owner.fetch(`/admin/files/reports/${first.id}`))).toContain(
      'Summary of Ada',
    );
    expect(await statuses(ada.id)).toEqual(['2 released', '1 replaced']);
  });

  it('makes one version of many requests at once', async () => {
    const { ada } = await seedAgreed(server);
    const answers = await Promise.all(Array.from({ length: 6 }, () => reports().release.mutate(ada.ref)));
    expect(answers.map(({ count }) => count).sort()).toEqual([0, 0, 0, 0, 0, 1]);
  });

  it('refuses without agreed results, and when the report has changed since it was looked at', async () => {
    const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
    const early = reports().release.mutate({ audience: 'candidate', targetId: candidateId });
    expect(await refusal(early)).toMatchObject({ reason: 'report_not_ready' });
    const { ada } = await seedAgreed(server);
    const { fingerprint } = (await reports().draft.query(ada.ref))!;
    await seedConsensus(server.owner, ada.id, [1, 1, 1]);
    const stale = reports().release.mutate({ ...ada.ref, fingerprint });
    expect(await refusal(stale)).toMatchObject({ httpStatus: 409, reason: 'report_changed' });
  });

  it('warns of words that have no font before anything is released', async () => {
    const { ada } = await seedAgreed(server);
    await server.owner.api.candidates.update.mutate({ candidateId: ada.id, name: 'Ada 𓀀 山田' });
    expect(await refusal(ada.release())).toMatchObject({
      reason: 'report_unprintable',
      details: { words: ['[U+13000]'] },
    });
    expect(await statuses(ada.id)).toEqual([]);
    await reports().release.mutate({ ...ada.ref, acceptOmissions: true });
    await jobsDone(server);
    expect(await ada.pdfText()).toContain('Ada […] 山田');
  });

  it('covers a whole engagement, each in their language, but for the unagreed and the unchanged', async () => {
    const { engagementId, ada, ben, company } = await seedAgreed(server);
    await server.owner.api.candidates.create.mutate({ engagementId, name: 'Not Agreed' });
    await ada.release();
    expect(await reports().ofEngagement.query({ engagementId })).toMatchObject({
      candidateCount: 3,
      agreedCount: 2,
      dueCount: 1,
    });
    expect(await reports().releaseAll.mutate({ engagementId, company: false })).toEqual({ count: 1 });
    expect(await reports().releaseAll.mutate({ engagementId })).toEqual({ count: 1 });
    await jobsDone(server);
    expect(await ben.pdfText()).toContain('Persönlicher Bericht');
    expect((await company.read())!.snapshot.candidates.map(({ id }) => id)).toEqual([ada.id, ben.id]);
  });

  it('fails visibly if its user has lost access before the PDF is made, and can be repeated', async () => {
    const { engagementId, ada } = await seedAgreed(server);
    const { id: actorId } = await server.addUser(null);
    const scope = workspaceOf(server.services, server.workspaceId, actorId);
    await releaseReport(scope, { engagementId, candidateId: ada.id }, { acceptOmissions: true });
    await jobsDone(server);
    expect(await statuses(ada.id)).toEqual(['1 failed']);
    expect(await ada.read()).toBeNull();
    await ada.release();
    expect(await statuses(ada.id)).toEqual(['1 released']);
  });
});

describe('withdrawal', () => {
  it('hides the page and the PDF at once, and brings back no older version', async () => {
    const { ada, company } = await seedAgreed(server);
    await ada.release();
    await company.release();
    await seedConsensus(server.owner, ada.id, [5, 3, 3]);
    await ada.release();
    const { id } = (await ada.read())!;
    await reports().withdraw.mutate(ada.ref);
    expect(await ada.read()).toBeNull();
    expect((await ada.fetchPdf(id)).status).toBe(404);
    expect(await company.read()).not.toBeNull();
  });

  it('is not undone by releasing all, only by releasing that report', async () => {
    const { engagementId, ada, ben, company } = await seedAgreed(server);
    for (const reader of [ada, company]) {
      await reader.release();
      await reports().withdraw.mutate(reader.ref);
    }
    expect(await reports().ofEngagement.query({ engagementId })).toMatchObject({ dueCount: 1 });
    expect(await reports().releaseAll.mutate({ engagementId })).toEqual({ count: 1 });
    await jobsDone(server);
    expect([await ada.read(), await company.read()]).toEqual([null, null]);
    expect(await statuses(ben.id)).toEqual(['1 released']);
    await ada.release();
    expect(await statuses(ada.id)).toEqual(['2 released', '1 withdrawn']);
  });

  it('also stops a version whose PDF is still to be made', async () => {
    const { engagementId, ada } = await seedAgreed(server);
    const subject = { engagementId, candidateId: ada.id };
    await workspaceOf(server.services, server.workspaceId, server.owner.id).transact(async (scope) => {
      await releaseReport(scope, subject, { acceptOmissions: true });
      await withdrawReport(scope, subject);
    });
    await jobsDone(server);
    expect(await ada.read()).toBeNull();
  });
});
