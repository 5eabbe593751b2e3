import type { textFailures } from '@postern/contract/texts';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof textFailures> = {
  result_not_saved: { de: 'Speichern Sie zuerst das Ergebnis. Danach lassen sich seine Texte schreiben.' },
  text_block_exists: {
    de: 'Für diese Kompetenz, diesen Wert und diese Sprache gibt es schon einen Baustein.',
  },
};
