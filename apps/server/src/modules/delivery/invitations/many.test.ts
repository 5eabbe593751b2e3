import { expect, it, onTestFinished } from 'vitest';
import { seedCandidate } from '../../../testing/seed.ts';
import { startTestServer } from '../../../testing/server.ts';

const COUNT = 20_000;

it('lists and invites 20,000 candidates', { timeout: 300_000 }, async () => {
  // Nothing listens there, and the pace keeps the workers from trying more than once.
  const env = {
    SMTP_URL: 'smtp://127.0.0.1:9',
    MAIL_FROM: 'reports@example.com',
    SMTP_MAILS_PER_MINUTE: '1',
  };
  const server = await startTestServer({ env });
  onTestFinished(server.close);
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  await server.database.query(
    `INSERT INTO "Candidate" (id, "workspaceId", "engagementId", name, email)
     SELECT gen_random_uuid(), $1, $2, 'Made-up ' || n, n || '@example.com' FROM generate_series(1, ${COUNT}) n`,
    [server.workspaceId, engagementId],
  );
  const { invitations } = server.owner.api;
  expect(await invitations.sendAll.mutate({ engagementId, to: 'new', expiresAt: null })).toEqual({
    queued: COUNT,
  });
  const { items, summary } = await invitations.list.query({
    subjectType: 'engagement',
    subjectId: engagementId,
    search: '19999',
  });
  expect(summary.queued).toBe(COUNT);
  expect(items).toMatchObject([{ name: 'Made-up 19999', invitation: { status: 'queued' } }]);
});
