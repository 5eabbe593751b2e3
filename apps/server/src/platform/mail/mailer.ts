import type { MailProblem } from '@postern/contract/invitations';
import { createTransport } from 'nodemailer';
import type { Settings } from '../settings.ts';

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

/** Both functions reject with a `MailError`. */
export interface Mailer {
  defaultSender: string | undefined;
  send(mail: Mail): Promise<void>;
  /** Connects and signs in, but sends nothing. */
  verify(): Promise<void>;
}

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

function problemOf({ code, command, responseCode }: SmtpError): MailProblem {
  if (responseCode && responseCode < 500) return 'deferred';
  if (code === 'EAUTH' || responseCode === 530) return 'login_refused';
  if (command === 'MAIL FROM') return 'sender_refused';
  return code === 'EENVELOPE' || code === 'EMESSAGE' ? 'rejected' : 'unreachable';
}

/** Keeps only the codes of a failure, since a mail server's words can quote the address or the link. */
export class MailError extends Error {
  readonly problem: MailProblem;
  readonly isTemporary: boolean;

  constructor(cause: SmtpError) {
    const problem = problemOf(cause);
    super(`Mail was not sent: ${[problem, cause.code, cause.responseCode].filter(Boolean).join(', ')}`);
    this.problem = problem;
    this.isTemporary = problem === 'deferred' || problem === 'unreachable';
  }
}

function rethrow(cause: SmtpError): never {
  throw new MailError(cause);
}

/** Undefined without `SMTP_URL`. */
export function createMailer({
  SMTP_URL,
  MAIL_FROM,
}: Pick<Settings, 'SMTP_URL' | 'MAIL_FROM'>): Mailer | undefined {
  if (!SMTP_URL) return undefined;
  const transport = createTransport({
    url: SMTP_URL,
    connectionTimeout: 10_000,
    greetingTimeout: 15_000,
    socketTimeout: 30_000,
  });
  return {
    defaultSender: MAIL_FROM,
    async send(mail) {
      // The header keeps out-of-office replies, which may quote the link, from being sent.
      await transport.sendMail({ ...mail, headers: { 'Auto-Submitted': 'auto-generated' } }).catch(rethrow);
    },
    async verify() {
      await transport.verify().catch(rethrow);
    },
  };
}
