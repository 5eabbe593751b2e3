import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createCertificate } from '@postern/testkit/certificate';
import { lacks } from '@postern/testkit/programs';
import { startSmtp } from '@postern/testkit/smtp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../settings.ts';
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
const mail = { from: to, to, subject: 'Report', text: 'Link' };
const send = (SMTP_URL: string, address = to.address) =>
  createMailer({ SMTP_URL })!.send({ ...mail, to: { ...to, address } });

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

it.each([
  ['onMail', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'quota', true],
  ['onMail', '554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException', 'sender_refused', false],
  ['onMail', '554 5.2.252 SendAsDenied', 'sender_refused', false],
  ['onMail', '550 5.4.5 Daily limit', 'quota', true],
  ['onMail', '554 5.2.2 Mailbox full', 'mailbox_full', false],
  ['onMail', '554 5.7.1 Looks like spam', 'blocked', false],
  ['onMail', '432 4.3.2 Too many connections', 'deferred', true],
  ['onRecipient', '554 5.7.1 Relay access denied', 'blocked', false],
  ['onRecipient', '550 5.1.1 No mara@example.com here', 'rejected', false],
] as const)('%s, %s is %s', async (step, reply, problem, isTemporary) => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  smtp[step] = () => reply;
  const replyCode = reply.split(' ', 2).join(' ');
  await expect(send(smtp.url)).rejects.toMatchObject({ problem, isTemporary, replyCode });
});

it.each([true, false])('sends to jörg@ only with SMTPUTF8 (hidden: %s)', async (hideSMTPUTF8) => {
  const smtp = await startSmtp({ hideSMTPUTF8 });
  onTestFinished(smtp.stop);
  const problem = await send(smtp.url, 'jörg@example.com').catch((error) => error.problem);
  expect([problem, smtp.mails.length]).toEqual(hideSMTPUTF8 ? ['needs_smtputf8', 0] : [undefined, 1]);
  // A domain has an ASCII spelling.
  await send(smtp.url, 'joerg@müller.example');
});

it('signs in once for a run of mails, and sends none whose preparation fails', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const mailer = createMailer({ SMTP_URL: smtp.url })!;
  for (let count = 0; count < 3; count++) await mailer.send(mail);
  await expect(mailer.send(mail, () => Promise.reject(new RangeError()))).rejects.toThrow(RangeError);
  expect(smtp.logins).toBe(1);
  await mailer.send(mail);
  expect(smtp.mails).toHaveLength(4);
});

describe('XOAUTH2', () => {
  async function start(env = {}) {
    const issuer = { requests: [] as object[], status: 200, valid: '' };
    const endpoint = createServer(async (request, response) => {
      issuer.valid = `token-${issuer.requests.push(Object.fromEntries(new URLSearchParams(await text(request))))}`;
      const answer = { access_token: issuer.valid, token_type: 'Bearer', expires_in: 3599 };
      response
        .writeHead(issuer.status)
        .end(JSON.stringify(issuer.status === 200 ? answer : { error: 'invalid_client' }));
    }).listen(0, '127.0.0.1');
    await once(endpoint, 'listening');
    const smtp = await startSmtp({ acceptsToken: (token) => token === issuer.valid });
    onTestFinished(() => smtp.stop().then(() => endpoint.close().closeAllConnections()));
    const settings = readSettings({
      SMTP_URL: smtp.url.replace(':made-up', ''),
      SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${endpoint.address().port}/token`,
      SMTP_OAUTH_CLIENT_ID: 'client',
      SMTP_OAUTH_CLIENT_SECRET: 'made&up',
      ...env,
    });
    return { issuer, smtp, mailer: createMailer(settings)! };
  }
  const client = { client_id: 'client', client_secret: 'made&up' };

  it('keeps a token until it is refused', async () => {
    const { issuer, smtp, mailer } = await start();
    await Promise.all([mailer.send(mail), mailer.send(mail), mailer.verify()]);
    expect(smtp.mails).toHaveLength(2);
    const scope = 'https://outlook.office365.com/.default';
    expect(issuer.requests).toEqual([{ ...client, grant_type: 'client_credentials', scope }]);
    issuer.valid = 'another';
    await expect(mailer.verify()).rejects.toMatchObject({ problem: 'login_refused' });
    await mailer.verify();
  });

  it('trades a refresh token, and tells a wrong secret from an outage', async () => {
    const { issuer, mailer } = await start({ SMTP_OAUTH_REFRESH_TOKEN: 'lasting' });
    issuer.status = 401;
    await expect(mailer.send(mail)).rejects.toThrow(/login_refused.*invalid_client/);
    issuer.status = 503;
    await expect(mailer.send(mail)).rejects.toMatchObject({ problem: 'unreachable', isTemporary: true });
    issuer.status = 200;
    await mailer.send(mail);
    expect(issuer.requests[2]).toEqual({ ...client, grant_type: 'refresh_token', refresh_token: 'lasting' });
  });

  it('refuses half a set of settings', () => {
    const half = { SMTP_URL: 'smtps://mail.example.com', SMTP_OAUTH_CLIENT_ID: 'client' };
    expect(() => readSettings(half)).toThrow(/TOKEN_URL: must be set.+SECRET.+must name the mailbox/s);
  });
});
