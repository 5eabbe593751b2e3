import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface ReceivedMail extends Email {
  /** From the envelope, which alone decides who gets a mail. */
  recipients: string[];
}

/** A code, or a whole line such as `554 5.2.0 Over quota`. Undefined accepts. */
type Reply = number | string | undefined;

export interface SmtpOptions {
  key?: string;
  cert?: string;
  secure?: boolean;
  hideSMTPUTF8?: boolean;
  /** In place of a password, it asks for XOAUTH2, with a token that passes this. */
  acceptsToken?(token: string): boolean;
}

export interface Smtp {
  url: string;
  mails: ReceivedMail[];
  /** Runs before each recipient is accepted. An SMTP code refuses it, in words that quote the address. */
  onRecipient: (address: string) => Promise<Reply> | Reply;
  /** Runs before the end of a mail is answered. The mail is in `mails` by then, until a reply refuses it. */
  onMail: (hangUp: () => void) => Promise<Reply> | Reply;
  logins: number;
  /** The link in the latest mail to this address. */
  linkFor(address: string): string;
  stop(): Promise<void>;
}

const LOGIN = { username: 'postern', password: 'made-up' };

function refusalOf(reply: Reply, words: string): Error | null {
  if (!reply) return null;
  const line = typeof reply === 'number' ? `${reply} ${words}` : reply;
  return Object.assign(new Error(line.slice(4)), { responseCode: Number(line.slice(0, 3)) });
}

/** A real SMTP server on loopback, which asks for a password and keeps what it gets. With a `key`, it insists on TLS. */
export async function startSmtp({ acceptsToken, ...options }: SmtpOptions = {}): Promise<Smtp> {
  const server: SMTPServer = new SMTPServer({
    ...options,
    ...(!options.key && { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
    ...(acceptsToken && { authMethods: ['XOAUTH2'] }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password, accessToken = '' }, _session, done) {
      smtp.logins++;
      const isProven = acceptsToken ? acceptsToken(accessToken) : password === LOGIN.password;
      if (username === LOGIN.username && isProven) done(null, { user: username });
      else done(new Error('Wrong password'));
    },
    async onRcptTo({ address }, _session, done) {
      done(refusalOf(await smtp.onRecipient(address), `No mail for ${address}`));
    },
    async onData(stream, { id, envelope }, done) {
      const whole = await buffer(stream).catch(() => null);
      if (!whole) return done(new Error('The client hung up before the end of the mail'));
      const parsed = await PostalMime.parse(whole);
      const mail = { ...parsed, recipients: envelope.rcptTo.map(({ address }) => address) };
      smtp.mails.push(mail);
      const hangUp = (): void => [...server.connections].find((open) => open.id === id)?.close();
      const refusal = refusalOf(await smtp.onMail(hangUp), 'Not this mail');
      if (refusal) smtp.mails.splice(smtp.mails.indexOf(mail), 1);
      done(refusal);
    },
  });
  // A client that refuses the certificate hangs up, which the server reports as an error.
  server.on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const smtp: Smtp = {
    url: `${options.secure ? 'smtps' : 'smtp'}://${LOGIN.username}:${LOGIN.password}@127.0.0.1:${(listener.address() as AddressInfo).port}`,
    mails: [],
    onRecipient: () => undefined,
    onMail: () => undefined,
    logins: 0,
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
