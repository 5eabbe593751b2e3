import { expect, it, onTestFinished } from 'vitest';
import { portalClient, refusal, staffClient, tokenOf } from '../../testing/clients.ts';
import { runCommand, serveCommand } from '../../testing/command.ts';
import { PDF_BYTES, seedCandidate, seedDocument } from '../../testing/seed.ts';
import { createStorage } from '../../testing/storage.ts';

it('sets up by a one-time link, locks its folder, and keeps everything through a kill', {
  timeout: 240_000,
}, async () => {
  const env = { ...(await createStorage({ embedded: true, empty: true })) };
  const first = await serveCommand(env);
  onTestFinished(() => first.stop('SIGKILL'));

  const token = tokenOf(/http\S+#\w+/.exec(first.output())![0]);
  const owner = {
    name: 'Ada Example',
    email: 'ada@example.com',
    password: 'a made-up password',
    workspaceName: 'Firm',
  };
  const { setup } = staffClient(first.url).api;
  expect(await refusal(setup.complete.mutate({ ...owner, token: 'guess' }))).toMatchObject({
    httpStatus: 404,
  });
  const response = await fetch(`${first.url}/admin/trpc/setup.complete`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...owner, token, withSample: true }),
  });
  const again = setup.complete.mutate({ ...owner, email: 'second@example.com', token });
  expect(await refusal(again)).toMatchObject({ reason: 'setup_link_invalid' });

  const staff = staffClient(first.url, { cookie: response.headers.get('set-cookie')!.split(';')[0]! });
  const { workspaces } = await staff.api.auth.me.query();
  expect(workspaces).toMatchObject([{ name: 'Firm' }, { name: 'Sample (made-up data)', isSample: true }]);
  // Only here does the timetable's solver run as it is bundled.
  const { items } = await staff.api.engagements.list.query({ workspaceId: workspaces[1]!.id });
  const centre = { engagementId: items[0]!.id };
  await staff.api.timetable.propose.mutate(centre);
  await expect
    .poll(async () => (await staff.api.timetable.get.query(centre)).outcome, {
      timeout: 60_000,
      interval: 250,
    })
    .toEqual({ kind: 'proposed' });

  const { candidateId } = await seedCandidate(staff, workspaces[0]!.id);
  const documentId = await seedDocument(staff, candidateId);
  await staff.api.documents.release.mutate({ documentId, audience: 'candidate' });
  const link = await staff.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });

  const intruder = await runCommand(['serve'], { ...env, PORT: '0' });
  expect(intruder).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Postern process') });

  await first.stop('SIGKILL');
  const second = await serveCommand({ ...env, PORT: new URL(first.url).port });
  onTestFinished(() => second.stop('SIGKILL'));
  expect(second.output()).not.toContain('/admin/setup');
  expect(await staff.api.auth.me.query()).toMatchObject({ email: owner.email });
  const holder = portalClient(second.url, { authorization: `Bearer ${tokenOf(link.url)}` });
  expect(await (await holder.fetch(`/portal/files/candidate/documents/${documentId}`)).text()).toBe(
    String(PDF_BYTES),
  );

  await second.stop();
  expect(second.child.exitCode).toBe(0);
});

it('names a wrong setting and ends', async () => {
  const { code, stderr } = await runCommand(['serve'], { PORT: 'eighty' });
  expect([code, stderr]).toEqual([
    1,
    'Postern cannot start with these settings:\n  PORT: must be a whole number from 0 to 65535\n',
  ]);
});
