import { json } from 'node:stream/consumers';
import { parseCredential } from '@postern/contract/service-credential';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('services', () => {
  const app = useDashboard();

  it('an admin creates one, replaces its credential, gives it an API key, and revokes it', async () => {
    const page = await app.open('/settings/services');
    async function takeCredential() {
      const credential = await page.getByRole('textbox', { name: 'Credential' }).inputValue();
      await review(page, 'service-credential');
      await confirm(page, 'Done');
      return parseCredential(credential)!;
    }

    await page.getByRole('button', { name: 'New service' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Booking system');
    await review(page, 'service-new');
    await page.keyboard.press('Enter');
    const first = await takeCredential();

    await pick(page, 'Booking system', 'Replace credential');
    await confirm(page, 'Replace credential');
    const second = await takeCredential();
    expect([second.serviceId, second.keyId === first.keyId]).toEqual([first.serviceId, false]);
    await page.getByText('The previous one works until').waitFor();

    await page.getByRole('button', { name: 'New API key' }).click();
    await review(page, 'service-key-new');
    await confirm(page, 'Create key');
    const key = await page.getByRole('textbox', { name: 'API key' }).inputValue();
    await confirm(page, 'Done');
    await page.getByText('never used').waitFor();
    const call = () =>
      app.server.stranger().fetch('/admin/trpc/auth.me', { headers: { authorization: `Bearer ${key}` } });
    expect((await call()).status).toBe(200);
    await page.reload();
    await page.getByText('last used').waitFor();
    await review(page, 'services');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'OpenAPI' }).click(),
    ]);
    expect(await json(await download.createReadStream())).toMatchObject({ openapi: '3.1.0' });
    await pick(page, 'Booking system', `Revoke the key …${key.slice(-4)}`);
    await confirm(page, 'Revoke');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await call()).status).toBe(401);

    await pick(page, 'Booking system', 'Revoke service');
    await confirm(page, 'Revoke');
    await page.getByText('No services yet').waitFor();
  });
});
