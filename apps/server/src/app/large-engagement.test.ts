import { expect, it } from 'vitest';
import { seedCandidate } from '../testing/seed.ts';
import { seedPlan } from '../testing/seed-assessment.ts';
import { useServer } from '../testing/use-server.ts';

const server = useServer();

it('answers about an engagement of 20,000 candidates', async () => {
  const { owner, workspaceId, database, prisma } = server;
  const { engagementId } = await seedCandidate(owner, workspaceId);
  await seedPlan(owner, engagementId);
  await database.query(
    `INSERT INTO "Candidate" (id, "workspaceId", "engagementId", name, email)
     SELECT gen_random_uuid(), $1, $2, 'Made-up ' || n, n || '@example.com' FROM generate_series(2, 20000) AS n`,
    [workspaceId, engagementId],
  );
  await database.exec('ANALYZE');

  const invitations = await owner.api.invitations.list.query({
    subjectType: 'engagement',
    subjectId: engagementId,
  });
  expect(invitations.items).not.toHaveLength(0);
  await expect(owner.api.overview.list.query({ workspaceId })).resolves.toHaveProperty('items');
  expect(await prisma.candidate.findMany({ include: { notes: true } })).toHaveLength(20_000);
}, 120_000);
