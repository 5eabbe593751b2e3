import { seedCandidate, seedDocument } from '@postern/server/testing/seed';
import { seedAccount } from '@postern/server/testing/seed-customer';
import { lacks } from '@postern/testkit/programs';
import { startReceiver } from '@postern/testkit/receiver';
import { startSmtp } from '@postern/testkit/smtp';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { confirm, pick, review, useDashboard } from '../../testing/dashboard.ts';

describe.skipIf(lacks('chromium'))('integrations', () => {
  const env = { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1', SMTP_URL: '', MAIL_FROM: 'postern@example.com' };
  beforeAll(async () => {
    const smtp = await startSmtp();
    env.SMTP_URL = smtp.url;
    return smtp.stop;
  });
  const app = useDashboard({ env });

  it('an admin adds a webhook, tests it, is warned when it stops, and starts it again', async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.stop);
    const host = `127.0.0.1:${receiver.port}`;
    const { owner, workspaceId } = app.server;
    const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
    await seedAccount(app.server);
    const page = await app.open('/settings/webhooks');
    const delivered = page.getByText('Delivered', { exact: true });
    async function takeSecret() {
      const secret = await page.getByRole('textbox', { name: 'Signing secret' }).inputValue();
      await confirm(page, 'Done');
      return secret;
    }

    await page.getByRole('button', { name: 'New webhook' }).click();
    await page.getByRole('textbox', { name: 'Address' }).fill(host);
    await page.getByRole('radio', { name: 'Only these' }).check();
    await confirm(page, 'Add webhook');
    await page.getByText('Enter an address that starts with').waitFor();
    await page.getByText('Choose at least one.').waitFor();
    await page.getByRole('textbox', { name: 'Address' }).fill(receiver.url);
    await page.getByRole('checkbox', { name: 'Document released' }).check();
    await review(page, 'webhook-new');
    await confirm(page, 'Add webhook');
    const secret = await takeSecret();
    await page.getByRole('button', { name: 'Send test' }).click();
    await delivered.waitFor();

    receiver.answer = () => 410;
    const documentId = await seedDocument(owner, candidateId);
    await owner.api.documents.release.mutate({ documentId, audience: 'company' });
    await expect
      .poll(() => app.server.prisma.webhook.count({ where: { offReason: 'gone' } }), { timeout: 20_000 })
      .toBe(1);
    await page.goto(`${app.server.url}/admin/w/${workspaceId}`);
    await page.getByText(`The webhook to ${host} gets no events.`).waitFor();
    await review(page, 'webhook-warning');
    await page.getByRole('link', { name: 'Review', exact: true }).click();
    await page.getByText('The receiver answered 410.').waitFor();
    await review(page, 'webhook-off');

    receiver.answer = () => 200;
    await page.getByRole('button', { name: 'Switch on' }).click();
    await confirm(page, 'Switch on');
    await delivered.nth(1).waitFor();
    await page.getByRole('button', { name: 'Send again' }).first().click();
    await expect.poll(() => receiver.requests.length, { timeout: 20_000 }).toBe(4);

    await pick(page, host, 'Choose events');
    await page.getByRole('radio', { name: 'All events' }).check();
    await confirm(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.getByText('All events').waitFor();
    await pick(page, host, 'Replace secret');
    await confirm(page, 'Replace secret');
    expect(await takeSecret()).not.toBe(secret);
    await page.getByText('Also signed with the previous secret').waitFor();
    await pick(page, host, 'Remove');
    await confirm(page, 'Remove');
    await page.getByText('No webhooks yet').waitFor();

    await page.goto(`${app.server.url}/admin/w/${workspaceId}/engagements/${engagementId}`);
    await page.getByRole('button', { name: 'Mail me when a report is first read' }).click();
    await page.getByRole('button', { name: 'Mail me when', pressed: true }).waitFor();
    await review(page, 'read-mails');
  });
});
