import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeOutcome, describeRehearsal } from '../../../app/cli/commands/describe-restore.ts';
import { FEATURES } from '../../../app/features.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { backUp, restart, start } from '../backups.fixture.ts';
import { rehearseRestore } from '../plan-restore.ts';

it('says beforehand and afterwards whom a restore hits, and exempts a deletion but no erasure', async () => {
  const server = await start();
  const { owner, workspaceId } = server;
  const { api } = owner;
  const [mistake, erased] = [
    await seedCandidate(owner, workspaceId, 'Mia Mistake'),
    await seedCandidate(owner, workspaceId, 'Eve Erased'),
  ];
  const inside = await api.candidates.create.mutate({
    engagementId: mistake.engagementId,
    name: 'Ida Inside',
  });
  await seedDocument(owner, mistake.candidateId);
  const path = await backUp(server);
  const later = await seedCandidate(owner, workspaceId, 'Not In The Backup');
  await api.engagements.delete.mutate({ engagementId: later.engagementId });
  await api.privacy.eraseCandidate.mutate({ candidateId: erased.candidateId, confirmName: 'Eve Erased' });
  await api.privacy.eraseCandidate.mutate({ candidateId: inside.id, confirmName: 'Ida Inside' });
  await api.engagements.delete.mutate({ engagementId: mistake.engagementId });

  const rehearsal = await rehearseRestore(server.services.settings, FEATURES, path);
  expect(rehearsal.hits.map(({ targetId }) => targetId)).toEqual([
    erased.candidateId,
    inside.id,
    mistake.engagementId,
  ]);
  const forecast = describeRehearsal(rehearsal).join('\n');
  expect(forecast).toContain('erased all data on the candidate Eve Erased.\n');
  expect(forecast).toContain(`Team lead. If that was a mistake: --keep ${mistake.engagementId}`);
  expect(fs.existsSync(join(server.storage.DATA_DIR, 'rehearsal'))).toBe(false);

  await expect(restart(server, path, { keep: [erased.candidateId] })).rejects.toThrow(
    'an erasure is always repeated',
  );
  await expect(restart(server, path, { keep: ['typo'] })).rejects.toThrow('typo was not deleted');
  const { result, restored } = await restart(server, path, { keep: [mistake.engagementId] });
  expect(describeOutcome(result).join('\n')).toMatch(
    /were repeated:\n.*Eve Erased.\n.*Ida Inside.\n.*as you asked:\n.*Team lead/,
  );
  expect(await restored.prisma.candidate.findMany()).toMatchObject([{ name: 'Mia Mistake' }]);

  const again = await restart(restored, path);
  expect(await again.restored.prisma.candidate.findMany()).toMatchObject([{ name: 'Mia Mistake' }]);
}, 240_000);

it("deletes nothing under the backup's legal hold, but repeats an erasure that followed its lifting", async () => {
  const server = await start();
  const { owner, workspaceId } = server;
  const { api } = owner;
  const hold = (engagementId: string, isHeld: boolean) =>
    api.privacy.setLegalHold.mutate({ engagementId, isHeld });
  const [held, heldForAWhile] = [
    await seedCandidate(owner, workspaceId, 'Hal Held'),
    await seedCandidate(owner, workspaceId),
  ];
  const erased = await api.candidates.create.mutate({ engagementId: held.engagementId, name: 'Eve' });
  await hold(held.engagementId, true);
  const path = await backUp(server);
  await hold(heldForAWhile.engagementId, true);
  for (const { engagementId } of [held, heldForAWhile]) await hold(engagementId, false);
  await api.privacy.eraseCandidate.mutate({ candidateId: erased.id, confirmName: 'Eve' });
  await api.candidates.delete.mutate({ candidateId: held.candidateId });
  for (const { engagementId } of [held, heldForAWhile]) await api.engagements.delete.mutate({ engagementId });

  const { result, restored } = await restart(server, path);
  expect(result.hits.map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
    'candidate.erased repeated',
    'candidate.deleted held',
    'engagement.deleted held',
    'engagement.deleted repeated',
  ]);
  expect(await restored.prisma.candidate.findMany()).toMatchObject([{ name: 'Hal Held' }]);
});

it('leaves a customer active who was so both at the backup and before the restore, and no other', async () => {
  const server = await start();
  const { accounts } = server.owner.api;
  const create = (name: string) =>
    accounts.create.mutate({ workspaceId: server.workspaceId, name, email: `${name}@example.com` });
  const [both, onlyThen, onlyNow] = [await create('a'), await create('b'), await create('c')];
  const set = ({ uid }: { uid: string }, status: string) => accounts.setStatus.mutate({ uid, status });
  await set(onlyNow, 'suspended');
  const path = await backUp(server);
  for (const status of ['suspended', 'disabled', 'active']) await set(both, status);
  for (const status of ['disabled', 'active', 'suspended']) await set(onlyThen, status);
  await set(onlyNow, 'active');

  const { prisma } = (await restart(server, path)).restored;
  const found = await prisma.account.findMany({ orderBy: { name: 'asc' } });
  expect(found.map(({ status }) => status)).toEqual(['active', 'suspended', 'suspended']);
});
