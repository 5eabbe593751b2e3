import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

it('refuses a change to settings that have changed since, unless it names no version', async () => {
  const { workspaceId } = server;
  const { get, update } = server.owner.api.workspaces;
  const { version } = await get.query({ workspaceId });
  const outcomes = await Promise.allSettled(
    ['One', 'Two'].map((name) => update.mutate({ workspaceId, version, name })),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await refusal(update.mutate({ workspaceId, version, language: 'de' }))).toMatchObject({
    httpStatus: 409,
    reason: 'stale_version',
  });
  await update.mutate({ workspaceId, timeZone: 'Asia/Tokyo' });
  expect(await get.query({ workspaceId })).toMatchObject({
    language: 'en',
    timeZone: 'Asia/Tokyo',
    version: version + 2,
  });
});
