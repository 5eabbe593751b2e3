import { randomUUID } from 'node:crypto';
import type { ReportSnapshot } from '@postern/contract/reports';
import { freeze } from '../modules/delivery/reports/snapshot.ts';
import { sampleReport } from '../platform/pdf/sample-report.fixture.ts';
import { portalClient } from './clients.ts';
import { PDF_BYTES, seedCandidate } from './seed.ts';
import type { TestServer } from './server.ts';
import { PASSWORD } from './server.ts';

/** Returns its UID. */
export async function seedAccount(
  { owner, workspaceId }: TestServer,
  credits = 10,
  name = 'Example Logistics Ltd',
) {
  const input = { workspaceId, name, email: `${randomUUID()}@example.com`, password: PASSWORD, credits };
  return (await owner.api.accounts.create.mutate(input)).uid;
}

/** A signed-in customer at an address of their own. */
export async function signInCustomer(server: TestServer, uid: string, fingerprint?: string) {
  const address = server.newAddress();
  const { token } = await portalClient(server.url, address).api.customer.login.mutate({
    uid,
    password: PASSWORD,
    fingerprint,
  });
  const client = server.holderOf(token, address);
  const { preview, purchase } = client.api.customer;
  type Item = Parameters<typeof preview.mutate>[0]['item'];
  return {
    api: client.api.customer,
    token,
    buy: async (item: Item) => {
      const { price, contentKey } = await preview.mutate({ item });
      return purchase.mutate({ item, price, contentKey });
    },
    download: (id: string, headers: Record<string, string> = {}) =>
      client.fetch(`/portal/files/customer/purchases/${id}`, { headers }),
  };
}

/** Returns what `customer.purchase` takes to buy it. */
export async function seedOffer(
  { owner }: TestServer,
  uid: string,
  price = 1,
  fileName = 'Benchmark.pdf',
  bytes: Uint8Array = PDF_BYTES,
) {
  const response = await owner.upload(`/admin/files/offers?uid=${uid}&price=${price}`, fileName, bytes);
  if (!response.ok) throw new Error(await response.text());
  const { id } = (await response.json()) as { id: string };
  return { item: { kind: 'offer' as const, offerId: id }, price, contentKey: id };
}

/** An engagement with a released company report, tied to the account if one is given. */
export async function seedRelease(
  server: TestServer,
  uid: string | null,
  { createdAt = new Date(), ...overrides }: Partial<ReportSnapshot> & { createdAt?: Date } = {},
) {
  const { workspaceId, owner } = server;
  const { engagementId } = await seedCandidate(owner, workspaceId);
  const report = freeze(sampleReport(2, overrides));
  await server.prisma.report.create({
    data: {
      workspaceId,
      engagementId,
      targetId: engagementId,
      audience: 'company',
      version: 1,
      status: 'released',
      createdAt,
      ...report,
    },
  });
  if (uid) await owner.api.accounts.tieEngagement.mutate({ uid, engagementId });
  return engagementId;
}
