import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createCertificate } from '@postern/testkit/certificate';
import { lacks } from '@postern/testkit/programs';
import { startSmtp } from '@postern/testkit/smtp';
import { expect, it, onTestFinished } from 'vitest';
import { createMailer } from './mailer.ts';

it('tells a wrong password, which is final, from a server that is away', async () => {
  const smtp = await startSmtp();
  const verify = (SMTP_URL: string) => createMailer({ SMTP_URL })!.verify();
  await verify(smtp.url);
  await expect(verify(smtp.url.replace('made-up', 'wrong'))).rejects.toMatchObject({
    problem: 'login_refused',
    isTemporary: false,
  });
  await smtp.stop();
  await expect(verify(smtp.url)).rejects.toMatchObject({ problem: 'unreachable', isTemporary: true });
});

const to = { name: 'Mara Example', address: 'mara@example.com' };
const send = (SMTP_URL: string) =>
  createMailer({ SMTP_URL })!.send({ from: to, to, subject: 'Report', text: 'Link' });

it.skipIf(lacks('openssl')).each([true, false])(
  'sends over TLS (from the start: %s), and not to a server whose certificate it cannot trust',
  async (secure) => {
    const keys = createCertificate(
      mkdtempSync(join(process.env.POSTERN_TEST_FOLDER!, 'smtp-')),
      'mail.example.com',
    );
    const smtp = await startSmtp({ ...keys, secure });
    onTestFinished(smtp.stop);
    const url = `${smtp.url}?requireTLS=true&tls.servername=mail.example.com`;
    await expect(send(url)).rejects.toMatchObject({ problem: 'unreachable' });
    expect(smtp.mails).toEqual([]);
    await send(`${url}&tls.ca=${encodeURIComponent(keys.cert)}`);
    expect(smtp.mails).toMatchObject([{ subject: 'Report' }]);
  },
);

it('with requireTLS, sends nothing to a server that offers none', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  await expect(send(`${smtp.url}?requireTLS=true`)).rejects.toThrow('ETLS');
  expect(smtp.mails).toEqual([]);
});
