import { lacks } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { useServer } from '../../testing/use-server.ts';
import { ALL_JOBS } from './all-jobs.ts';
import { openQueue } from './queue.ts';

const server = useServer();

it.skipIf(lacks('postgres'))('can be opened for the first time by several replicas at once', async () => {
  const { database, log } = server.services;
  const replicas = Array.from({ length: 4 }, (_, index) => {
    const turned = [...ALL_JOBS.slice(index), ...ALL_JOBS.slice(0, index)];
    return openQueue(database, turned, log);
  });
  for (const boss of await Promise.all(replicas)) {
    onTestFinished(() => boss.stop({ graceful: false }));
    expect((await boss.getQueues()).map(({ name }) => name)).toEqual(
      expect.arrayContaining(ALL_JOBS.map(({ name }) => name)),
    );
  }
});
