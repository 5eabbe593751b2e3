import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { review, useDashboard } from '../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('an unlisted proxy', () => {
  const app = useDashboard();

  it('is named once in the log, and to the owner', async () => {
    expect(await app.server.owner.api.proxy.unlisted.query()).toEqual({ hop: null });
    for (let client = 0; client < 50; client++) {
      const headers = { 'x-forwarded-for': `203.0.113.${client}, 198.51.100.9` };
      await app.server.stranger().fetch('/portal/trpc/company.report', { headers });
    }
    expect(app.server.logs.filter((line) => line.includes('TRUSTED_PROXIES'))).toHaveLength(1);

    const page = await app.open('/settings');
    await page.getByText(/198\.51\.100\.9.+TRUSTED_PROXIES/).waitFor();
    await review(page, 'proxy-warning');
  });
});
