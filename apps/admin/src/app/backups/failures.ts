import type { backupFailures } from '@postern/contract/backups';
import type { FailureTexts } from '../../lib/errors.ts';

export const failures: FailureTexts<typeof backupFailures> = {
  backup_failed: { de: 'Die Sicherung ist fehlgeschlagen.' },
};
