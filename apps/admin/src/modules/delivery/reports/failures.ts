import type { reportFailures } from '@postern/contract/reports';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof reportFailures> = {
  report_not_ready: { de: 'Es gibt noch keine abgestimmten Ergebnisse für einen Bericht.' },
  report_changed: {
    en: 'The report has changed in the meantime. Close this dialog and look at it again before you release it.',
    de: 'Der Bericht hat sich inzwischen geändert. Schließen Sie diesen Dialog und prüfen Sie ihn vor der Freigabe.',
  },
  report_unprintable: { de: 'Für einige Wörter hat das PDF keine Schrift.' },
  logo_unusable: { en: 'This image can’t be used as a logo.', de: 'Dieses Bild eignet sich nicht als Logo.' },
};
