import { readWholeFile } from '../../platform/files/read-file.ts';
import { readPdf } from '../../platform/pdf/read-pdf.fixture.ts';
import { portalClient } from '../../testing/clients.ts';
import { dumpTables } from '../../testing/dump.ts';
import { jobsDone } from '../../testing/jobs.ts';
import type { PrivacyFixture } from '../../testing/privacy.ts';
import { seedCandidate, seedDocument } from '../../testing/seed.ts';
import { seedConsensus, seedPlan, seedRatings } from '../../testing/seed-assessment.ts';
import { seedAccount, seedOffer, signInCustomer } from '../../testing/seed-customer.ts';
import type { TestServer } from '../../testing/server.ts';
import { PASSWORD } from '../../testing/server.ts';

const FIXTURES = Object.values(
  import.meta.glob<PrivacyFixture>('../../**/privacy.fixture.ts', { eager: true, import: 'default' }),
);

export const INVENTORY: PrivacyFixture['tables'] = Object.assign({}, ...FIXTURES.map(({ tables }) => tables));

/** Each marker is a person's mark followed by the field's name. These return the distinct ones in a text. */
export function markersIn(text: string, mark: string) {
  return [...new Set(text.toLowerCase().match(new RegExp(`${mark}[a-z]*`, 'g')))].sort();
}

/** PDFs are compressed, so they are searched as their text. */
export async function textOfFile(bytes: Buffer) {
  return bytes.subarray(0, 4).toString() === '%PDF'
    ? (await readPdf(new Uint8Array(bytes))).text
    : bytes.toString();
}

/** Every column of every table in every schema, the stored files, and the server's log. */
export async function everythingStored(server: TestServer) {
  const texts = [await dumpTables(server.database), ...server.logs];
  for (const { id } of await server.prisma.storedFile.findMany()) {
    texts.push(await textOfFile(await readWholeFile(server.scope, id)));
  }
  return texts.join('\n');
}

/** A marked candidate beside an unmarked one, both in two versions of a report and in a bought dossier. */
export async function plantCandidate(server: TestServer, mark: string) {
  const { owner, workspaceId } = server;
  const { api } = owner;
  const { engagementId, candidateId: otherId } = await seedCandidate(owner, workspaceId, 'Ben Bystander');
  const name = `Ada ${mark}name`;
  const { id: candidateId } = await api.candidates.create.mutate({
    engagementId,
    name,
    email: `${mark}mail@example.com`,
  });
  await seedPlan(owner, engagementId);
  await seedRatings(owner, candidateId, [4, 3, 3, 2], `${mark}evidence`);
  await seedConsensus(owner, otherId, [2, 5, 1], 'Summary of Bystander');
  await seedConsensus(owner, candidateId, [4, 3, 2], `${mark}summary`);
  await server.prisma.agreedScore.updateMany({ where: { candidateId }, data: { comment: `${mark}comment` } });
  const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
  await api.notes.create.mutate({ ...subject, body: `${mark}internal` });
  await seedDocument(owner, candidateId, `${mark}file.txt`, Buffer.from(`${mark}content`));

  await api.reports.releaseAll.mutate({ engagementId });
  await jobsDone(server);
  await api.notes.create.mutate({ ...subject, body: `${mark}shared`, sharedWithCompany: true });
  await api.reports.release.mutate({ audience: 'company', targetId: engagementId });
  await jobsDone(server);
  await api.invitations.send.mutate({ audience: 'candidate', targetId: candidateId, expiresAt: null });
  await jobsDone(server);

  for (const { plant } of FIXTURES) await plant?.(server, { engagementId, candidateId }, mark);

  const uid = await seedAccount(server, 1000);
  await api.accounts.tieEngagement.mutate({ uid, engagementId });
  const { purchase } = await buyDossier(server, uid);
  const readDossier = async () => {
    const response = await (await signInCustomer(server, uid)).download(purchase.id);
    return textOfFile(Buffer.from(await response.arrayBuffer()));
  };
  return { engagementId, candidateId, name, readDossier };
}

async function buyDossier(server: TestServer, uid: string) {
  const modules = ['overview', 'comparison', 'individual'] as const;
  return (await signInCustomer(server, uid)).buy({
    kind: 'dossier',
    from: '2020-01-01',
    to: '2099-01-01',
    modules: [...modules],
  });
}

/** A marked customer who has done all that customers do, and changed their address. */
export async function plantAccount(server: TestServer, mark: string, engagementId: string) {
  const { api } = server.owner;
  const uid = await seedAccount(server, 1000, `${mark}name`);
  await api.accounts.update.mutate({ uid, email: `${mark}former@example.com` });
  await api.accounts.update.mutate({ uid, email: `${mark}mail@example.com`, fingerprint: `${mark}bound` });
  await api.accounts.update.mutate({ uid, externalId: `${mark}outside` });
  await api.credits.topUp.mutate({ uid, amount: 5, idempotencyKey: `${mark}key`, note: `${mark}note` });
  await api.accounts.tieEngagement.mutate({ uid, engagementId });
  await buyDossier(server, uid);
  const { item } = await seedOffer(server, uid, 1, `${mark}file.txt`, Buffer.from(`${mark}content`));
  await (await signInCustomer(server, uid, `${mark}device`)).buy(item);

  const visitor = portalClient(server.url, {
    'user-agent': `${mark}agent`,
    'x-forwarded-for': '203.0.113.77',
  });
  await visitor.api.customer.login.mutate({ uid, password: PASSWORD });
  await visitor.api.customer.login.mutate({ uid, password: `${mark}guess` }).catch(() => {});
  await api.accounts.issueResetLink.mutate({ uid });
  return { uid, address: '203.0.113.77' };
}
