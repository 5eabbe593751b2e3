import type { TestServer } from '../../../testing/server.ts';
import type { Values } from '../../../testing/walk.ts';

export default async (server: TestServer, { engagementId }: Values) => {
  // The walks are about who may call; invitations.test.ts has the real mail server.
  server.services.mailer ??= {
    defaultSender: 'walk@example.com',
    send: async (_mail, beforeHandOver) => beforeHandOver?.(),
    verify: async () => {},
    close: () => {},
  };
  const company = { audience: 'company', targetId: engagementId };
  const { id: linkId } = await server.owner.api.links.issue.mutate({
    audience: 'company',
    targetId: String(engagementId),
    contactName: 'To be told',
    contactEmail: 'told@example.com',
  });
  return {
    inputs: {
      'invitations.notify': { linkId },
      'invitations.send': { ...company, email: 'walk@example.com' },
      'invitations.checkAddress': { ...company, email: 'walk@example.com' },
      'invitations.compose': company,
    },
  };
};
