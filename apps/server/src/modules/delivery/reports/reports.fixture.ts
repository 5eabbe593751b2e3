import { readPdf } from '../../../platform/pdf/read-pdf.fixture.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan, seedRatings } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

/** A recipient: how staff name them, and what their link gives. */
async function recipient(server: TestServer, audience: 'company' | 'candidate', targetId: string) {
  const { api } = server.owner;
  const ref = { audience, targetId };
  const holder = server.holderOf((await api.links.issue.mutate(ref)).url);
  const read = async () => (await holder.api[audience].report.query()).assessment;
  const fetchPdf = (reportId: string) => holder.fetch(`/portal/files/${audience}/reports/${reportId}`);
  return {
    id: targetId,
    ref,
    holder,
    read,
    fetchPdf,
    pdfText: async () => textOf(await fetchPdf((await read())!.id)),
    async release() {
      await api.reports.release.mutate(ref);
      await jobsDone(server);
    },
  };
}

export async function textOf(response: Response) {
  return (await readPdf(new Uint8Array(await response.arrayBuffer()))).text;
}

/** An engagement in which Ada and Ben have agreed results. */
export async function seedAgreed(server: TestServer) {
  const { owner } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, server.workspaceId, 'Ada Example');
  const ben = await owner.api.candidates.create.mutate({ engagementId, name: 'Ben Sample', language: 'de' });
  await seedPlan(owner, engagementId);
  await seedRatings(owner, candidateId, [4, 3, 3, 2], 'MARK-evidence');
  await seedConsensus(owner, candidateId, [4, 3, 'not_observed'], 'Summary of Ada');
  await seedConsensus(owner, ben.id, [2, 5, 1], 'Summary of Ben');
  return {
    engagementId,
    company: await recipient(server, 'company', engagementId),
    ada: await recipient(server, 'candidate', candidateId),
    ben: await recipient(server, 'candidate', ben.id),
  };
}
