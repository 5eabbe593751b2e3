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
  const { items } = await api.ratings.progress.query({ engagementId });
  expect(items.map(({ agreed, assessors }) => [agreed, assessors[0]?.state])).toEqual([
    [true, 'submitted'],
    [true, 'submitted'],
    [false, 'submitted'],
    [false, undefined],
  ]);
});
