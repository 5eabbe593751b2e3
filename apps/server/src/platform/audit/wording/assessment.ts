export const ASSESSMENT_SENTENCES = {
  'candidate.rated': ['rated {target}', 'hat {target} bewertet'],
  'candidate.rating_declined': ['chose not to rate {target}', 'hat darauf verzichtet, {target} zu bewerten'],
  'candidate.ratings_reopened': [
    'reopened the ratings of {target} by {userId}',
    'hat die Bewertungen von {userId} zu {target} wieder geöffnet',
  ],
  'candidate.ratings_submitted': ['submitted ratings of {target}', 'hat Bewertungen zu {target} abgegeben'],
  'candidate.result_agreed': [
    'recorded the agreed result of {target}',
    'hat das abgestimmte Ergebnis von {target} festgehalten',
  ],
  'candidate.result_drafted': [
    'saved a draft of the result of {target}',
    'hat einen Entwurf des Ergebnisses von {target} gespeichert',
  ],
  'candidate.result_reopened': [
    'reopened the result of {target}',
    'hat das Ergebnis von {target} wieder geöffnet',
  ],
  'engagement.candidates_imported': [
    'imported candidates into {target}',
    'hat Kandidat:innen in {target} importiert',
  ],
  'engagement.rating_declined': [
    'chose not to rate in {target}',
    'hat darauf verzichtet, in {target} zu bewerten',
  ],
  'engagement.results_exported': [
    'exported the results of {target}',
    'hat die Ergebnisse von {target} exportiert',
  ],
  'plan.saved': ['saved the plan of {target}', 'hat den Plan von {target} gespeichert'],
};
