import type { importFailures } from '@postern/contract/import';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof importFailures> = {
  import_too_large: {
    de: 'Die Datei ist größer als 2 MiB. Entfernen Sie Bilder und weitere Blätter, oder teilen Sie sie auf.',
  },
  import_too_long: { de: 'Die Liste hat mehr als 5.000 Zeilen. Teilen Sie sie auf mehrere Dateien auf.' },
  workbook_too_large: {
    de: 'Entpackt ist die Arbeitsmappe weit größer als eine Namensliste. Kopieren Sie die Liste in eine neue Mappe, oder speichern Sie sie als „CSV UTF-8“.',
  },
  workbook_unreadable: {
    de: 'Die Datei ist beschädigt, hat ein Passwort oder ist weder xlsx noch CSV. Öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie sie ohne Passwort als xlsx.',
  },
  not_utf8: {
    en: 'The file is not encoded as UTF-8. Choose its encoding, and check the names in the preview. Excel in Western Europe and the Americas uses the first.',
    de: 'Die Datei ist nicht als UTF-8 kodiert. Wählen Sie ihre Kodierung und prüfen Sie die Namen in der Vorschau. Ein deutsches Excel verwendet die erste.',
  },
  wrong_encoding: { de: 'In dieser Kodierung ist die Datei nicht lesbar. Wählen Sie eine andere.' },
  unknown_encoding: { de: 'Diese Kodierung ist unbekannt.' },
  no_such_sheet: { de: 'Die Arbeitsmappe zeigt kein Blatt dieses Namens.' },
  broken_quotes: {
    de: 'Zeile {{row}}: Ein Anführungszeichen steht falsch oder wird nicht geschlossen. Korrigieren Sie es und versuchen Sie es erneut.',
  },
  no_header: {
    de: 'Keine Spalte heißt „Name“ oder „Vorname“ und „Nachname“. Wählen Sie die Spalten mit den Namen.',
  },
  ambiguous_columns: {
    de: '{{columns}}: Zwei Spalten bedeuten dasselbe. Wählen Sie, welche importiert wird.',
  },
  import_outdated: {
    en: 'Somebody has changed the candidates meanwhile, so nothing was imported. Check the new preview.',
    de: 'Jemand hat die Kandidat:innen inzwischen geändert, daher wurde nichts importiert. Prüfen Sie die neue Vorschau.',
  },
  import_empty: { de: 'Die Datei ist leer, oder unter der Kopfzeile steht niemand.' },
  import_has_errors: { de: 'Einige Zeilen haben Fehler, daher wurde nichts importiert.' },
};
