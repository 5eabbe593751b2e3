import { expect, it } from 'vitest';
import { installationOf } from '../../platform/unbound.ts';
import { useServer } from '../../testing/use-server.ts';
import { createSampleWorkspace } from './create-sample-workspace.ts';

const server = useServer();

it.each(['en', 'de'] as const)('has a sample candidate at each stage of the day, in %s', async (language) => {
  const { id, api } = await server.addUser(null);
  await installationOf(server.services, id).transact((installation) =>
    createSampleWorkspace(installation, id, { timeZone: 'UTC', language }),
  );
  const workspaceId = (await api.auth.me.query()).workspaces[0]!.id;
  const engagementId = (await api.engagements.list.query({ workspaceId })).items[0]!.id;
  const { candidates, plan } = await api.washUp.get.query({ engagementId });
  expect([plan!.exercises.length, plan!.competencies.length]).toEqual([5, 7]);
  expect(
    candidates.map(({ agreed, isHidden }) => (agreed ? 'agreed' : isHidden ? 'to rate' : 'to discuss')),
  ).toEqual([...Array(5).fill('agreed'), ...Array(2).fill('to discuss'), 'to rate']);
  const { result } = await api.consensus.get.query({ candidateId: candidates[5]!.id });
  expect(result!.competencies.flatMap(({ originals }) => originals)).toHaveLength(plan!.cells.length * 2);
  expect(await api.washUp.figures.query({ engagementId })).toHaveLength(4);
  const colleagues = await server.prisma.user.findMany({
    where: { id: { not: id }, assignments: { some: { engagementId } } },
  });
  expect(colleagues).toMatchObject(Array(3).fill({ email: null, passwordHash: null }));
});
