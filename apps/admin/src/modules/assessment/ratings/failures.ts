import type { ratingFailures } from '@postern/contract/ratings';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof ratingFailures> = {
  rating_changed: { de: 'Diese Bewertung wurde in einem anderen Tab oder auf einem anderen Gerät geändert.' },
  ratings_locked: { de: 'Ihre Bewertung ist abgeschlossen. Ein Admin kann sie wieder öffnen.' },
  rating_over: { de: 'Das Ergebnis ist beschlossen, daher kann niemand mehr eine Bewertung beginnen.' },
  ratings_incomplete: { de: 'Einige Felder haben weder einen Wert noch „nicht beobachtet“.' },
  ratings_hidden: {
    en: 'Your colleagues’ ratings of this candidate are hidden from you. First submit your own, or choose “I am not rating” on the Consensus tab.',
    de: 'Die Bewertungen der anderen zu dieser Person sind für Sie verborgen. Geben Sie erst Ihre eigene ab, oder wählen Sie im Reiter Konferenz „Ich bewerte nicht“.',
  },
  cell_removed: { de: 'Dieses Feld gehört nicht mehr zum Plan.' },
};
