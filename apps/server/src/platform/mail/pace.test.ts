import { setTimeout as sleep } from 'node:timers/promises';
import { lacks } from '@postern/testkit/programs';
import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startTestServer, type TestServer } from '../../testing/server.ts';

const to = { name: '', address: 'mara@example.com' };
const mail = { from: to, to, subject: 'Report', text: 'Link' };

describe.skipIf(lacks('postgres'))('two replicas', () => {
  let smtp: Smtp;
  let one: TestServer;
  let two: TestServer;
  const sendFromBoth = () =>
    Promise.all([one, one, one, two, two, two].map(({ services }) => services.mailer!.send(mail)));

  beforeAll(async () => {
    smtp = await startSmtp();
    const env = { SMTP_URL: smtp.url, SMTP_MAILS_PER_MINUTE: '300', SMTP_CONNECTIONS: '2' };
    one = await startTestServer({ env });
    two = await startTestServer({ env, storage: one.storage });
  });
  afterAll(() => Promise.all([one.close(), two.close()]).then(smtp.stop));

  // Only a lower bound, which a busy machine cannot break.
  it('share one pace', async () => {
    const start = performance.now();
    await sendFromBoth();
    expect(performance.now() - start).toBeGreaterThan(5 * 200 - 10);
  });

  it('share their connections, and take over one whose holder has gone', async () => {
    await one.prisma.mailLease.updateMany({ data: { holder: 'crashed', freeAt: new Date(0) } });
    const arrived = smtp.mails.length;
    let answer = () => {};
    const answered = new Promise<undefined>((resolve) => (answer = () => resolve(undefined)));
    smtp.onMail = () => answered;
    const sending = sendFromBoth();
    await expect.poll(() => smtp.mails.length - arrived, { timeout: 30_000 }).toBeGreaterThanOrEqual(2);
    await sleep(1500);
    expect(smtp.mails.length - arrived).toBe(2);
    answer();
    await sending;
  });

  it('stop waiting for their turn when they shut down', async () => {
    await one.prisma.mailLease.update({
      where: { name: 'start' },
      data: { freeAt: new Date(Date.now() + 3_600_000) },
    });
    const refused = expect(two.services.mailer!.send(mail)).rejects.toThrow('aborted');
    two.services.mailer!.close();
    await refused;
  });
});
