import { portalClient } from '@postern/server/testing/clients';
import { seedCandidate } from '@postern/server/testing/seed';
import { PASSWORD, type TestServer } from '@postern/server/testing/server';
import type { Call } from '@postern/server/testing/walk';
import { bearer, type Headers, newAddress } from '../rig/clients.ts';

/** Gives a credential that the call accepts. With `fresh`, it is one that has not met a limit or signed out. */
export type CredentialFor = (call: Call, fresh: boolean) => Promise<Headers>;

export async function prepareCallers(server: TestServer): Promise<CredentialFor> {
  const { owner, workspaceId } = server;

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

  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId, 'Made-up holder');
  await owner.api.briefing.save.mutate({
    engagementId,
    isShown: true,
    asksAttendance: true,
    asksConsent: true,
  });
  const { issue, rotate } = owner.api.links;
  const company = { audience: 'company', targetId: engagementId } as const;
  const links = {
    candidate: await issue.mutate({ audience: 'candidate', targetId: candidateId }),
    company: await issue.mutate(company),
    coded: await issue.mutate({
      ...company,
      contactName: 'Coded',
      contactEmail: 'coded@example.com',
      requireCode: true,
    }),
  };

  async function holder(url: string, fresh: boolean): Promise<Headers> {
    const kind = url.includes('/access.') ? 'coded' : url.includes('company') ? 'company' : 'candidate';
    // Some limits count by the link's token.
    if (fresh) links[kind] = await rotate.mutate({ linkId: links[kind].id });
    return bearer(links[kind].url);
  }

  return async ({ url, guards }, fresh) => {
    // Wrong passwords block an account, whoever sends them.
    if (fresh) await server.prisma.failedSignIn.deleteMany();
    if (url.startsWith('/portal')) return url.includes('customer') ? customer() : holder(url, fresh);
    // Some calls want a recent sign-in, and the full drill outlasts that.
    await server.prisma.session.updateMany({ where: { userId: owner.id }, data: { provenAt: new Date() } });
    const permission = guards.find(({ kind }) => kind === 'permission');
    const asOwner = permission && (!fresh || permission.target === 'installation');
    return { cookie: (asOwner ? owner : await server.addUser('admin')).cookie };
  };
}
