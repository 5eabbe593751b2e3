import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, useDashboard } from '../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('backups', () => {
  const app = useDashboard();

  it('tells the owner of a failure on every page, until a backup succeeds', async () => {
    const obstacle = join(app.server.storage.DATA_DIR, 'backups');
    rmSync(obstacle, { recursive: true, force: true });
    writeFileSync(obstacle, '');
    await expect(app.server.owner.api.backups.create.mutate()).rejects.toThrow('The backup failed.');

    const page = await app.open('/engagements');
    await page.getByText('The last backup failed.').waitFor();
    await review(page, 'backup-banner');
    await page.getByRole('link', { name: 'Show backups' }).click();
    await page.getByRole('alert').getByText('ENOTDIR').waitFor();
    await review(page, 'backup-failed');

    rmSync(obstacle);
    await page.getByRole('button', { name: 'Back up now' }).click();
    await page.getByText(/postern backup restore postern-.*-manual/).waitFor();
    expect(await page.getByText('ENOTDIR').count()).toBe(0);

    const german = await app.open('', { locale: 'de-DE' });
    await german.goto(`${app.server.url}/admin/installation/backups`);
    await german.getByRole('heading', { name: 'Wiederherstellen' }).waitFor();
    await review(german, 'backup-good');
  });
});
