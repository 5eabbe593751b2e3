import { ZodError } from 'zod';
import { Refusal } from '../../platform/refusal.ts';
import { StartupError } from '../../platform/startup-error.ts';

/** What an operator can mend gets a sentence, and a fault of Postern's its stack. */
export function explain(error: unknown): string {
  if (error instanceof ZodError) {
    return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n');
  }
  if (error instanceof Refusal) return [error.message, error.details?.cause].filter(Boolean).join(' ');
  if (!(error instanceof Error)) return String(error);
  return error instanceof StartupError || 'syscall' in error ? error.message : (error.stack ?? error.message);
}
