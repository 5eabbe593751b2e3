import { portalClient, staffClient, tokenOf } from '@postern/server/testing/clients';
import { seedCandidate, seedDocument } from '@postern/server/testing/seed';
import { seedConsensus, seedPlan } from '@postern/server/testing/seed-assessment';
import type { TestUser } from '@postern/server/testing/server';
import { request } from 'undici';

export const OWNER = { email: 'owner@example.com', password: 'a made-up password' };

/** What staff and recipients do with one candidate's report and one large file. Each throws on a wrong answer. */
export interface Desk {
  /** Gives the milliseconds. */
  readReport(): Promise<number>;
  /** Gives the document's id. */
  upload(bytes?: Buffer<ArrayBuffer>): Promise<string>;
  /** Offers a PDF to a new customer, who looks at its preview. */
  offer(pdf: Uint8Array): Promise<void>;
  remove(documentId: string): Promise<void>;
  download(): Promise<void>;
  /** Resolves once bytes flow, to the way to cut them off. */
  startDownload(): Promise<() => void>;
  backUp(): Promise<void>;
}

const CANDIDATE = 'Mara Example';

async function signIn(url: string): Promise<TestUser> {
  const { headers } = await staffClient(url).fetch('/admin/trpc/auth.login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(OWNER),
  });
  return staffClient(url, { cookie: String(headers.get('set-cookie')?.split(';')[0]) }) as TestUser;
}

export async function openDesk(url: string, file: Buffer<ArrayBuffer>): Promise<Desk> {
  const owner = await signIn(url);
  const { api } = owner;
  const workspaceId = String((await api.auth.me.query()).workspaces[0]?.id);
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId, CANDIDATE);
  await seedPlan(owner, engagementId);
  await seedConsensus(owner, candidateId);
  const target = { audience: 'candidate', targetId: candidateId } as const;
  await api.reports.release.mutate(target);
  const upload = (bytes = file): Promise<string> => seedDocument(owner, candidateId, 'Recording.bin', bytes);
  const documentId = await upload();
  await api.documents.release.mutate({ documentId, audience: 'candidate' });
  const authorization = `Bearer ${tokenOf((await api.links.issue.mutate(target)).url)}`;
  const filePath = `/portal/files/candidate/documents/${documentId}`;

  let calls = 0;
  async function get(path: string): Promise<Awaited<ReturnType<typeof request>>['body']> {
    // Each from an address of its own, so that none is limited.
    const headers = { authorization, 'x-forwarded-for': `10.0.${++calls >> 8}.${calls & 255}` };
    const { statusCode, body } = await request(url + path, { headers });
    if (statusCode !== 200) throw new Error(`${path} gave ${statusCode} ${await body.text()}`);
    return body;
  }

  return {
    async readReport() {
      const startedAt = performance.now();
      const text = await (await get('/portal/trpc/candidate.report')).text();
      if (!text.includes(CANDIDATE)) throw new Error(`This is not the report: ${text}`);
      return performance.now() - startedAt;
    },
    upload,
    async offer(pdf) {
      const { password } = OWNER;
      const name = `Customer ${++calls}`;
      const { uid } = await api.accounts.create.mutate({
        workspaceId,
        name,
        email: `${calls}@example.com`,
        password,
      });
      const offered = await owner.upload(`/admin/files/offers?uid=${uid}&price=1`, 'Scan.pdf', pdf);
      if (!offered.ok) throw new Error(await offered.text());
      const item = { kind: 'offer', offerId: ((await offered.json()) as { id: string }).id } as const;
      const address = { 'x-forwarded-for': `10.1.0.${calls & 255}` };
      const { token } = await portalClient(url, address).api.customer.login.mutate({ uid, password });
      const customer = portalClient(url, { ...address, authorization: `Bearer ${token}` }).api.customer;
      if (!(await customer.preview.mutate({ item })).firstPage) throw new Error('The offer has no preview');
    },
    remove: async (documentId) => void (await api.documents.delete.mutate({ documentId })),
    async download() {
      let size = 0;
      for await (const part of await get(filePath)) size += part.length;
      if (size !== file.length) throw new Error(`A download ended after ${size} bytes`);
    },
    async startDownload() {
      const body = (await get(filePath)).on('error', () => {}).resume();
      return () => void body.destroy();
    },
    backUp: async () => void (await api.backups.create.mutate()),
  };
}
