import type { Losses } from '@postern/contract/losses';
import type { Effect } from '../../../kit/effects.tsx';
import { defineTexts } from '../../../lib/i18n.ts';

const useTexts = defineTexts('losses', {
  en: {
    candidates_one: '1 candidate is erased',
    candidates_other: '{{count}} candidates are erased',
    ratings_one: '1 rating is deleted',
    ratings_other: '{{count}} ratings are deleted',
    documents_one: '1 document is deleted',
    documents_other: '{{count}} documents are deleted',
    notes_one: '1 note is deleted',
    notes_other: '{{count}} notes are deleted',
    reports_one: '1 released report is deleted',
    reports_other: '{{count}} released reports are deleted',
    links_one: '1 link stops working',
    links_other: '{{count}} links stop working',
    dossiers_one: '1 dossier that a customer has paid for loses these pages. No credits are refunded.',
    dossiers_other:
      '{{count}} dossiers that customers have paid for lose these pages. No credits are refunded.',
  },
  de: {
    candidates_one: '1 Kandidat:in wird gelöscht',
    candidates_other: '{{count}} Kandidat:innen werden gelöscht',
    ratings_one: '1 Bewertung wird gelöscht',
    ratings_other: '{{count}} Bewertungen werden gelöscht',
    documents_one: '1 Dokument wird gelöscht',
    documents_other: '{{count}} Dokumente werden gelöscht',
    notes_one: '1 Notiz wird gelöscht',
    notes_other: '{{count}} Notizen werden gelöscht',
    reports_one: '1 freigegebener Bericht wird gelöscht',
    reports_other: '{{count}} freigegebene Berichte werden gelöscht',
    links_one: '1 Link funktioniert nicht mehr',
    links_other: '{{count}} Links funktionieren nicht mehr',
    dossiers_one: '1 bezahltes Dossier verliert diese Seiten. Credits werden nicht erstattet.',
    dossiers_other: '{{count}} bezahlte Dossiers verlieren diese Seiten. Credits werden nicht erstattet.',
  },
});

export function useLossEffects(losses: Losses | undefined): Effect[] {
  const t = useTexts();
  return (losses?.items ?? []).map(({ kind, count, names }) => ({
    text: t(kind, { count }),
    names: names.length > 0 ? names : undefined,
  }));
}
