import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export type { DestinationStream, Logger };

// A database error's text can quote the row, and so a person's name.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const fromDatabase =
    error.name.startsWith('Prisma') || error.name === 'DriverAdapterError' || 'severity' in error;
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: fromDatabase ? undefined : error.message.replace(/\/\/[^\s/]*@/g, '//…@'),
    stack: error.stack?.split('\n').filter((line) => line.startsWith('    at ')),
  };
}

/** Log an error as `log.error({ err }, 'What failed')`. */
export function createLogger(settings: Settings, destination?: DestinationStream): Logger {
  return pino({ level: settings.LOG_LEVEL, serializers: { err: describeError } }, destination);
}
