import type { MailCause } from '@postern/contract/invitations';

/** What nodemailer adds to an error. */
export interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

// By enhanced status code (RFC 3463), with the meanings that Exchange Online and Gmail give them.
const CAUSES: Record<string, MailCause> = {
  '5.1.7': 'sender_refused',
  '5.1.8': 'sender_refused',
  '5.2.2': 'mailbox_full',
  '5.2.251': 'mailbox_full',
  '5.2.252': 'sender_refused',
  '5.4.5': 'quota',
  '5.6.7': 'needs_smtputf8',
  '5.7.57': 'login_refused',
  '5.7.60': 'sender_refused',
};

const TEMPORARY: MailCause[] = ['unreachable', 'deferred', 'quota'];

/** Keeps only the codes of a failure, since a mail server's words can quote the address or the link. */
export class MailError extends Error {
  readonly problem: MailCause;
  /** Such as `554 5.2.252`. */
  readonly replyCode: string | null;
  readonly isTemporary: boolean;

  constructor(problem: MailCause, { code, response = '' }: SmtpError = {}) {
    const replyCode = /^\d{3}([ -][45]\.\d{1,3}\.\d{1,3}\b)?/.exec(response)?.[0].replace('-', ' ') ?? null;
    super(`Mail failed: ${[problem, code, replyCode].filter(Boolean).join(', ')}`);
    this.problem = problem;
    this.replyCode = replyCode;
    this.isTemporary = TEMPORARY.includes(problem);
  }
}

function causeOf({ code, command, response = '', responseCode }: SmtpError): MailCause {
  if (responseCode && responseCode < 500) return 'deferred';
  if (code === 'EAUTH' || responseCode === 530) return 'login_refused';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'unreachable';

  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  // Exchange has one code for both, and tells them apart by the name of an exception.
  if (status === '5.2.0' && command !== 'RCPT TO')
    return response.includes('SendAsDenied') ? 'sender_refused' : 'quota';
  if (CAUSES[status]) return CAUSES[status];
  if (command === 'MAIL FROM') return 'sender_refused';
  const concernsAddress = status.startsWith('5.1.') || (command === 'RCPT TO' && !status.startsWith('5.7.'));
  return concernsAddress ? 'rejected' : 'blocked';
}

export function toMailError(error: SmtpError): MailError {
  return error instanceof MailError ? error : new MailError(causeOf(error), error);
}
