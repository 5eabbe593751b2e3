import type { approvalFailures } from '@postern/contract/approvals';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof approvalFailures> = {
  approval_missing: { de: 'Eine zweite Person muss diese Fassung genehmigen, bevor sie freigegeben wird.' },
  approval_not_asked: { de: 'Für diese Fassung bittet gerade niemand um Prüfung.' },
  approval_by_author: {
    de: 'Das kann nur, wer weder um die Prüfung gebeten noch zuletzt etwas geändert hat.',
  },
  reviewer_unfit: {
    de: 'Wählen Sie jemanden mit Schreibrecht, der diesen Bericht nicht zuletzt geändert hat.',
  },
};
