import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import SMTPConnection, {
  type SMTPConnectionOptions,
  type SMTPEnvelope,
} from 'nodemailer/lib/smtp-connection';
import type XOAuth2 from 'nodemailer/lib/xoauth2';
import { MailError, type SmtpError, toMailError } from './mail-error.ts';

export interface Login {
  user?: string;
  pass?: string;
  oauth2?: XOAuth2;
}

const TIMEOUTS = {
  connectionTimeout: 10_000,
  greetingTimeout: 60_000,
  // RFC 5321, section 4.5.3.2.6, gives a server this long to answer the end of a mail.
  socketTimeout: 10 * 60_000,
};

/**
 * One SMTP session. nodemailer's own transports tell neither whether the server offers SMTPUTF8, nor whether
 * a mail had left when the connection broke. Its methods reject with a `MailError`.
 */
export class Connection {
  readonly #smtp: SMTPConnection;
  readonly #ended: Promise<never>;
  #takesUtf8 = false;

  constructor(options: SMTPConnectionOptions) {
    this.#smtp = new SMTPConnection({ ...TIMEOUTS, ...options });
    this.#ended = new Promise((_resolve, reject) => {
      // A step that fails as the connection ends says why a moment later.
      this.#smtp.on('error', reject).once('end', () => setImmediate(reject, { code: 'ECONNECTION' }));
    });
    this.#ended.catch(() => 'the step in progress reports it');
  }

  get isOpen(): boolean {
    return !this.#smtp.destroyed;
  }

  async open(login: Login | undefined): Promise<void> {
    const smtp = this.#smtp;
    try {
      await Promise.race([promisify(smtp.connect).call(smtp), this.#ended]);
      this.#takesUtf8 = /^250[ -]SMTPUTF8\b/im.test(smtp.lastServerResponse || '');
      if (login && smtp.allowsAuth)
        await Promise.race([promisify(smtp.login).call(smtp, login), this.#ended]);
    } catch (error) {
      // Exchange refuses a revoked token without the challenge on which nodemailer would renew it.
      if (login?.oauth2) login.oauth2.accessToken = false;
      throw toMailError(error as SmtpError);
    }
  }

  /** `beforeHandOver` runs once the server has asked for the message. If it throws, nothing is sent. */
  async send(envelope: SMTPEnvelope, message: Buffer, beforeHandOver: () => Promise<void>): Promise<void> {
    const isAscii = /^\p{ASCII}*$/u.test([envelope.from, envelope.to].join());
    if (!isAscii && !this.#takesUtf8) throw new MailError('needs_smtputf8');

    let preparing: Promise<void> | undefined;
    let hasLeft = false;
    async function* handOver(): AsyncGenerator<Buffer> {
      preparing = beforeHandOver();
      await preparing;
      hasLeft = true;
      yield message;
    }
    const smtp = this.#smtp;
    try {
      await Promise.race([promisify(smtp.send).call(smtp, envelope, Readable.from(handOver())), this.#ended]);
    } catch (thrown) {
      const error = thrown as SmtpError;
      const failure =
        hasLeft && !error.responseCode ? new MailError('unconfirmed', error) : toMailError(error);
      smtp.close();
      await preparing;
      throw failure;
    }
  }

  quit(): void {
    if (this.isOpen) this.#smtp.quit();
  }

  close(): void {
    this.#smtp.close();
  }
}
