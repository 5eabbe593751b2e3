import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPage } from '@postern/testkit/browser';
import { createCertificate } from '@postern/testkit/certificate';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { review, useDashboard } from '../../../testing/dashboard.ts';

describe.skipIf(lacks('chromium') || lacks('openssl'))('an installation at an https address', () => {
  const env = { PUBLIC_URL: '' };
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const forwarded = request(app.server.url + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'postern-certificate-'));
    proxy.setSecureContext(createCertificate(folder, 'localhost'));
    rmSync(folder, { recursive: true });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    env.PUBLIC_URL = `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  });
  afterAll(() => void proxy.close());
  const app = useDashboard({ env });

  it('sends a visitor on plain http there, and signs them in and out with a Secure cookie', async () => {
    const page = await openPage(app.browser, { ignoreHTTPSErrors: true });
    // To the browser, loopback is secure even without https. This name is answered here, and never looked up.
    await page.route('http://intranet.test/**', async (route) => {
      const url = route.request().url().replace('http://intranet.test', app.server.url);
      const response = await route.fetch({ url });
      // Over plain http, Chromium ignores these two, and logs that as an error.
      const {
        'cross-origin-opener-policy': _opener,
        'origin-agent-cluster': _cluster,
        ...headers
      } = response.headers();
      await route.fulfill({ response, headers });
    });
    await page.goto('http://intranet.test/admin/sign-in');
    const link = page.getByRole('link', { name: `${env.PUBLIC_URL}/admin` });
    await link.waitFor();
    expect(await page.getByLabel('Password').count()).toBe(0);
    await review(page, 'plain-http');

    await link.click();
    await page.getByLabel('E-mail address').fill(app.server.owner.email);
    await page.getByLabel('Password').fill(app.server.owner.password);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Overview' }).waitFor();
    expect(await page.context().cookies()).toMatchObject([
      { name: '__Secure-postern_session', secure: true, httpOnly: true, sameSite: 'Strict', path: '/admin' },
    ]);

    await page.getByRole('button', { name: /Admin/ }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    expect(await page.context().cookies()).toEqual([]);
  });
});
