import { portalClient } from '@postern/server/testing/clients';
import { PASSWORD, type TestServer } from '@postern/server/testing/server';
import type { Call, Values } from '@postern/server/testing/walk';
import { bearer, type Headers, newAddress } from '../rig/clients.ts';

/** Gives a credential that the call accepts. With `fresh`, it is one that has not met a limit or signed out. */
export type CredentialFor = (call: Call, fresh: boolean) => Promise<Headers>;

export async function prepareCallers(server: TestServer, values: Values): Promise<CredentialFor> {
  const { owner, workspaceId } = server;
  const engagementId = String(values.engagementId);

  async function customer(): Promise<Headers> {
    const person = {
      name: 'Made-up customer',
      email: `${crypto.randomUUID()}@example.com`,
      password: PASSWORD,
    };
    const { uid } = await owner.api.accounts.create.mutate({ workspaceId, ...person, credits: 100 });
    const { api } = portalClient(server.url, newAddress());
    return bearer((await api.customer.login.mutate({ uid, password: PASSWORD })).token);
  }

  const candidate = await owner.api.candidates.create.mutate({ engagementId, name: 'Made-up holder' });
  const { id } = await owner.api.engagements.create.mutate({
    workspaceId,
    title: 'Held',
    companyName: 'Example Ltd',
  });
  const links = {
    candidate: await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidate.id }),
    company: await owner.api.links.issue.mutate({ audience: 'company', targetId: id }),
  };

  return async ({ url, guards }, fresh) => {
    // Wrong passwords block an account, whoever sends them.
    if (fresh) await server.prisma.failedSignIn.deleteMany();
    if (url.startsWith('/portal')) {
      if (url.includes('customer')) return customer();
      return bearer(links[url.includes('company') ? 'company' : 'candidate'].url);
    }
    const permission = guards.find(({ kind }) => kind === 'permission');
    const asOwner = permission && (!fresh || permission.target === 'installation');
    return { cookie: (asOwner ? owner : await server.addUser('admin')).cookie };
  };
}
