import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('reports', {
  en: {
    reportFor: 'Report for {{name}}',
    candidateReports: 'Candidates’ reports',
    candidateLead:
      'The candidate’s own competency profile, summary and shared notes, as a web page and a PDF.',
    companyLead:
      'The candidates side by side, and each in detail. It covers those with agreed results: {{agreed}} of {{total}}.',
    noCandidates: 'No candidates yet',
    notAgreed: 'No agreed results',
    ready: 'Ready to release',
    rendering: 'Making the PDF…',
    failed: 'Release failed',
    released: 'Released',
    replaced: 'Replaced',
    withdrawn: 'Withdrawn',
    changed: 'Changed since',
    notAgreedHint: 'A report is made from agreed results. Agree on the scores first.',
    readyHint: 'The report is ready. The recipient sees it only once you release it.',
    changedHint:
      'Results, notes or details have changed. The recipient keeps the released version until you release a correction.',
    failedHint:
      'The last release did not go through: its PDF could not be made, or whoever released it has lost access. Release it again.',
    versions: 'Versions',
    version: 'Version',
    versionNumber: 'Version {{version}}',
    releasedAt: 'Date',
    file: 'File',
    download: 'Download PDF',
    preview: 'Preview',
    view: 'View',
    release: 'Release',
    correct: 'Release correction',
    withdraw: 'Withdraw',
    releaseTitle: 'Release the report to {{name}}?',
    releaseBody:
      'The report is frozen as it is now, and appears under the recipient’s link. Later changes need a new version.',
    correctTitle: 'Release a correction to {{name}}?',
    correctBody: 'A new version replaces the present one under the same link, and says that it does.',
    releaseAll: 'Release all',
    releaseAllTitle_one: 'Release {{count}} candidate’s report?',
    releaseAllTitle_other: 'Release {{count}} candidates’ reports?',
    releaseAllBody:
      'Each is frozen as it is now, and appears under that candidate’s link. Reports that are unchanged since their release, or withdrawn, stay as they are.',
    alsoCompany: 'Also release the report for {{name}}',
    leftOut_one: '{{count}} candidate has no agreed results yet and is left out.',
    leftOut_other: '{{count}} candidates have no agreed results yet and are left out.',
    renderingCount_one: '{{count}} PDF to go…',
    renderingCount_other: '{{count}} PDFs to go…',
    omissionsTitle: 'The PDF can’t print some words',
    omissionsBody:
      'Nothing has been released yet. The PDF has fonts for Latin, Greek, Cyrillic, Chinese, Japanese and Korean, and would show “[…]” for other characters. The web page shows them all. Rewrite these words, or release anyway.',
    releaseAnyway: 'Release anyway',
    withdrawTitle: 'Withdraw the report from {{name}}?',
    withdrawBody:
      'The link stops showing it at once. A PDF that was already downloaded can’t be called back.',
    logo: 'Logo',
    logoLead:
      'It heads the recipients’ page and the PDFs you release from now on. PNG, JPEG, WebP or SVG; it stands on white.',
    noLogo: 'No logo yet. Reports show the workspace’s name alone.',
    chooseLogo: 'Upload logo',
    replaceLogo: 'Replace logo',
    removeLogo: 'Remove logo',
    logoUnreadable: 'This file is not an image that the browser can read. Save it as a PNG and try again.',
  },
  de: {
    reportFor: 'Bericht für {{name}}',
    candidateReports: 'Berichte der Kandidat:innen',
    candidateLead:
      'Das eigene Kompetenzprofil mit Zusammenfassung und geteilten Notizen, als Webseite und PDF.',
    companyLead:
      'Die Kandidat:innen im Vergleich und im Einzelnen. Enthalten ist, wer abgestimmte Ergebnisse hat: {{agreed}} von {{total}}.',
    noCandidates: 'Noch keine Kandidat:innen',
    notAgreed: 'Noch nicht abgestimmt',
    ready: 'Bereit zur Freigabe',
    rendering: 'PDF wird erstellt …',
    failed: 'Freigabe fehlgeschlagen',
    released: 'Freigegeben',
    replaced: 'Ersetzt',
    withdrawn: 'Zurückgezogen',
    changed: 'Seither geändert',
    notAgreedHint:
      'Ein Bericht entsteht aus abgestimmten Ergebnissen. Stimmen Sie zuerst die Bewertungen ab.',
    readyHint: 'Der Bericht ist bereit. Sichtbar wird er erst mit Ihrer Freigabe.',
    changedHint:
      'Ergebnisse, Notizen oder Angaben haben sich geändert. Die freigegebene Fassung bleibt sichtbar, bis Sie eine Korrektur freigeben.',
    failedHint:
      'Die letzte Freigabe wurde nicht wirksam: Das PDF ließ sich nicht erstellen, oder die freigebende Person hat keinen Zugriff mehr. Geben Sie erneut frei.',
    versions: 'Fassungen',
    version: 'Fassung',
    versionNumber: 'Fassung {{version}}',
    releasedAt: 'Datum',
    file: 'Datei',
    download: 'PDF herunterladen',
    preview: 'Vorschau',
    view: 'Ansehen',
    release: 'Freigeben',
    correct: 'Korrektur freigeben',
    withdraw: 'Zurückziehen',
    releaseTitle: 'Bericht für {{name}} freigeben?',
    releaseBody:
      'Der Bericht wird im jetzigen Stand festgeschrieben und erscheint unter dem Link. Spätere Änderungen brauchen eine neue Fassung.',
    correctTitle: 'Korrektur für {{name}} freigeben?',
    correctBody: 'Eine neue Fassung ersetzt die bisherige unter demselben Link und weist darauf hin.',
    releaseAll: 'Alle freigeben',
    releaseAllTitle_one: '{{count}} Bericht freigeben?',
    releaseAllTitle_other: '{{count}} Berichte freigeben?',
    releaseAllBody:
      'Jeder wird im jetzigen Stand festgeschrieben und erscheint unter dem jeweiligen Link. Zurückgezogene und seit der Freigabe unveränderte Berichte bleiben, wie sie sind.',
    alsoCompany: 'Auch den Bericht für {{name}} freigeben',
    leftOut_one: '{{count}} Kandidat:in hat noch keine abgestimmten Ergebnisse und bleibt außen vor.',
    leftOut_other: '{{count}} Kandidat:innen haben noch keine abgestimmten Ergebnisse und bleiben außen vor.',
    renderingCount_one: 'Noch {{count}} PDF …',
    renderingCount_other: 'Noch {{count}} PDFs …',
    omissionsTitle: 'Das PDF kann einige Wörter nicht drucken',
    omissionsBody:
      'Noch ist nichts freigegeben. Das PDF hat Schriften für Lateinisch, Griechisch, Kyrillisch, Chinesisch, Japanisch und Koreanisch; statt anderer Zeichen stünde dort „[…]“. Die Webseite zeigt alle. Schreiben Sie diese Wörter um, oder geben Sie trotzdem frei.',
    releaseAnyway: 'Trotzdem freigeben',
    withdrawTitle: 'Bericht für {{name}} zurückziehen?',
    withdrawBody:
      'Der Link zeigt ihn ab sofort nicht mehr. Ein bereits heruntergeladenes PDF lässt sich nicht zurückholen.',
    logo: 'Logo',
    logoLead:
      'Es steht im Kopf der Empfängerseite und der PDFs, die Sie ab jetzt freigeben. PNG, JPEG, WebP oder SVG; es steht auf Weiß.',
    noLogo: 'Noch kein Logo. Berichte zeigen nur den Namen des Arbeitsbereichs.',
    chooseLogo: 'Logo hochladen',
    replaceLogo: 'Logo ersetzen',
    removeLogo: 'Logo entfernen',
    logoUnreadable:
      'Der Browser kann diese Datei nicht als Bild lesen. Speichern Sie sie als PNG und versuchen Sie es erneut.',
  },
});
