import { expect, it, onTestFinished } from 'vitest';
import { staffClient } from '../../../testing/clients.ts';
import { serveCommand } from '../../../testing/command.ts';
import { startTestServer } from '../../../testing/server.ts';
import { seedAgreed, textOf } from './reports.fixture.ts';

it('finds its rendering thread and its fonts when run from the bundle', async () => {
  const seeding = await startTestServer();
  const { ada } = await seedAgreed(seeding);
  await seeding.owner.api.candidates.update.mutate({ candidateId: ada.id, name: 'Дмитрий 山田太郎' });
  await seeding.close();

  const built = await serveCommand({ ...seeding.storage });
  onTestFinished(() => built.stop());
  const staff = staffClient(built.url, { cookie: seeding.owner.cookie });
  const draft = await staff.fetch(`/admin/files/preview/candidate/${ada.id}/reports/draft`);
  expect(await textOf(draft)).toContain('Дмитрий 山田太郎');
});
