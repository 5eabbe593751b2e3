import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface ReceivedMail extends Email {
  /** From the envelope, which alone decides who gets a mail. */
  recipients: string[];
}

export interface Smtp {
  url: string;
  mails: ReceivedMail[];
  /** Runs before each recipient is accepted. An SMTP code refuses it, in words that quote the address. */
  onRecipient: (address: string) => Promise<number | undefined> | number | undefined;
  /** The link in the latest mail to this address. */
  linkFor(address: string): string;
  stop(): Promise<void>;
}

const LOGIN = { username: 'postern', password: 'made-up' };

/** A real SMTP server on loopback, which asks for a password and keeps what it gets. With `tls`, it insists on that. */
export async function startSmtp(tls?: { key: string; cert: string; secure: boolean }): Promise<Smtp> {
  const server = new SMTPServer({
    ...(tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(new Error('Wrong password'));
    },
    async onRcptTo({ address }, _session, done) {
      const responseCode = await smtp.onRecipient(address);
      done(responseCode ? Object.assign(new Error(`No mail for ${address}`), { responseCode }) : null);
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      smtp.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  // A client that refuses the certificate hangs up, which the server reports as an error.
  server.on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const smtp: Smtp = {
    url: `${tls?.secure ? 'smtps' : 'smtp'}://${LOGIN.username}:${LOGIN.password}@127.0.0.1:${(listener.address() as AddressInfo).port}`,
    mails: [],
    onRecipient: () => undefined,
    linkFor(address) {
      const mail = smtp.mails.findLast(({ recipients }) => recipients.includes(address));
      const link = mail?.text?.match(/^https?:\S+$/m)?.[0];
      if (!link) throw new Error(`No link was mailed to ${address}`);
      return link;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return smtp;
}
