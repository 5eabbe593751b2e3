import { openPage } from '@postern/testkit/browser';
import { type AuthEmulator, startAuthEmulator } from '@postern/testkit/firebase';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, it, vi } from 'vitest';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';

describe.skipIf(lacks('chromium', 'firebase'))('Firebase', () => {
  const env = {};
  let emulator: AuthEmulator;
  beforeAll(async () => {
    emulator = await startAuthEmulator();
    Object.assign(env, emulator.env);
    vi.stubEnv('FIREBASE_AUTH_EMULATOR_HOST', emulator.env.FIREBASE_AUTH_EMULATOR_HOST);
  });
  afterAll(() => emulator?.stop());
  const app = useDashboard({ env });

  it('a member signs in with their Firebase account', async () => {
    const { email } = await app.server.addUser('read');
    await emulator.accounts('signUp', { email, password: 'made up for Firebase', emailVerified: true });
    const page = await openPage(app.browser);
    await page.goto(`${app.server.url}/admin/w/${app.server.workspaceId}/engagements`);
    const offer = page.getByRole('button', { name: 'Sign in with Firebase' });
    await offer.waitFor();
    await review(page, 'firebase-offer');
    await offer.click();

    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('E-mail address').fill(email);
    await dialog.getByLabel('Password').fill('wrong');
    await confirm(page, 'Sign in');
    await dialog.getByRole('alert').waitFor();
    await review(page, 'firebase-dialog');
    await dialog.getByLabel('Password').fill('made up for Firebase');
    await confirm(page, 'Sign in');
    await page.getByRole('heading', { name: 'Engagements', exact: true }).waitFor();
  });
});
