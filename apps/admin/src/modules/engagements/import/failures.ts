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
    de: 'Die Datei ist nicht als UTF-8 kodiert; Buchstaben wie ü oder é würden verstümmelt. Öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie sie als „CSV UTF-8“ oder als xlsx.',
  },
  broken_quotes: {
    de: 'Zeile {{row}}: Ein Anführungszeichen steht falsch oder wird nicht geschlossen. Korrigieren Sie es und versuchen Sie es erneut.',
  },
  no_header: {
    de: 'Es wurde keine Kopfzeile gefunden. Schreiben Sie über die Liste „Name“ oder „Vorname“ und „Nachname“, nach Wunsch auch „E-Mail“. Trennen Sie Spalten mit Komma, Semikolon oder Tabulator.',
  },
  ambiguous_columns: {
    de: '{{columns}}: Zwei Spalten bedeuten dasselbe. Entfernen Sie eine, oder benennen Sie sie um.',
  },
  import_empty: { de: 'Unter der Kopfzeile steht niemand.' },
  import_has_errors: { de: 'Einige Zeilen haben Fehler, daher wurde nichts importiert.' },
};
