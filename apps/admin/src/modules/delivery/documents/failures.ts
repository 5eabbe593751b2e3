import type { documentFailures } from '@postern/contract/documents';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof documentFailures> = {
  file_empty: { de: 'Die Datei ist leer.' },
  file_too_large: { de: 'Die Datei ist zu groß.' },
  file_name_missing: { en: 'The file has no usable name.', de: 'Die Datei hat keinen verwendbaren Namen.' },
  upload_is_form: { de: 'Senden Sie die Datei selbst, kein Formular.' },
  upload_interrupted: { de: 'Das Hochladen wurde unterbrochen. Versuchen Sie es erneut.' },
  not_a_pdf: { de: 'Die Datei heißt wie ein PDF, ist aber keines. Exportieren Sie sie erneut als PDF.' },
  needs_candidate: { de: 'Kandidat:innen kann nur gezeigt werden, was zu ihnen selbst gehört.' },
};
