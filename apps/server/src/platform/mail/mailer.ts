import MailComposer from 'nodemailer/lib/mail-composer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { Settings } from '../settings.ts';
import { Connection } from './connection.ts';
import { createOAuth, type OAuthSettings } from './oauth.ts';
import type { Pace } from './pace.ts';
import { createPool } from './pool.ts';

export interface Mailbox {
  name: string;
  address: string;
}

export interface Mail {
  from: Mailbox;
  to: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  text: string;
}

export interface Mailer {
  defaultSender: string | undefined;
  /**
   * Waits for its turn, then up to ten minutes for each answer. After a `MailError` nothing was delivered,
   * unless its problem is `unconfirmed`.
   *
   * `beforeHandOver` runs at the last moment before the mail leaves, so it is the place to make a link or a code
   * work. If it throws, nothing is sent, and `send` rejects with that error.
   */
  send(mail: Mail, beforeHandOver?: () => Promise<void>): Promise<void>;
  /** Connects and signs in, but sends nothing. */
  verify(): Promise<void>;
  /** Ends all waiting. A mail that is on its way gets a few more seconds. */
  close(): void;
}

const VERIFY_TIMEOUTS = { greetingTimeout: 15_000, socketTimeout: 30_000 };

/** Undefined without `SMTP_URL`. */
export function createMailer(
  settings: Pick<Settings, 'SMTP_URL' | 'MAIL_FROM'> & OAuthSettings,
  pace: Pace = (send) => send(),
): Mailer | undefined {
  if (!settings.SMTP_URL) return undefined;
  const { auth, ...options } = parseConnectionUrl(settings.SMTP_URL);
  const oauth2 = createOAuth(auth?.user, settings);
  const login = oauth2 ? { user: auth?.user, oauth2 } : auth && { ...auth, method: options.authMethod };
  const pool = createPool(options, login);
  const closing = new AbortController();

  return {
    defaultSender: settings.MAIL_FROM,
    async send(mail, beforeHandOver = async () => {}) {
      // The header keeps out-of-office replies, which may quote the link, from being sent.
      const message = new MailComposer({
        ...mail,
        headers: { 'Auto-Submitted': 'auto-generated' },
      }).compile();
      const bytes = await message.build();
      await pace(
        () => pool.use((connection) => connection.send(message.getEnvelope(), bytes, beforeHandOver)),
        closing.signal,
      );
    },
    async verify() {
      const connection = new Connection({ ...options, ...VERIFY_TIMEOUTS });
      await connection.open(login).finally(() => connection.close());
    },
    close() {
      closing.abort();
      pool.close();
    },
  };
}
