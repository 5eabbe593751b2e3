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
  return {
    inputs: {
      'invitations.send': { ...company, email: 'walk@example.com' },
      'invitations.checkAddress': { ...company, email: 'walk@example.com' },
      'invitations.compose': company,
    },
  };
};
