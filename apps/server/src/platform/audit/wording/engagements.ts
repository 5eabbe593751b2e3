export const ENGAGEMENT_SENTENCES = {
  'candidate.created': ['added {target} to {engagementId}', 'hat {target} zu {engagementId} hinzugefügt'],
  'candidate.deleted': ['deleted the candidate {target}', 'hat Kandidat:in {target} gelöscht'],
  'candidate.erased': [
    'erased all data on the candidate {target}',
    'hat alle Daten zu Kandidat:in {target} gelöscht',
  ],
  'candidate.exported': ['exported all data on {target}', 'hat alle Daten zu {target} exportiert'],
  'candidate.updated': ['edited the candidate {target}', 'hat Kandidat:in {target} bearbeitet'],
  'document.deleted': ['deleted the document {target}', 'hat das Dokument {target} gelöscht'],
  'document.released': ['released “{target}” to {audience}', 'hat „{target}“ für {audience} freigegeben'],
  'document.updated': ['renamed the document “{target}”', 'hat das Dokument „{target}“ umbenannt'],
  'document.uploaded': ['uploaded the document “{target}”', 'hat das Dokument „{target}“ hochgeladen'],
  'document.withdrawn': [
    'withdrew “{target}” from {audience}',
    'hat „{target}“ für {audience} zurückgezogen',
  ],
  'engagement.closed': ['closed the engagement {target}', 'hat den Auftrag {target} abgeschlossen'],
  'engagement.created': ['created the engagement {target}', 'hat den Auftrag {target} angelegt'],
  'engagement.deleted': ['deleted the engagement {target}', 'hat den Auftrag {target} gelöscht'],
  'engagement.held': ['placed a legal hold on {target}', 'hat eine Löschsperre für {target} gesetzt'],
  'engagement.hold_lifted': [
    'lifted the legal hold on {target}',
    'hat die Löschsperre für {target} aufgehoben',
  ],
  'engagement.invited': [
    'started sending invitations for {target}',
    'hat den Versand der Einladungen für {target} gestartet',
  ],
  'engagement.reopened': ['reopened the engagement {target}', 'hat den Auftrag {target} wieder geöffnet'],
  'engagement.retention_ended': [
    'erased the candidates of {target}, as their time was up',
    'hat die Kandidat:innen von {target} nach Fristablauf gelöscht',
  ],
  'engagement.updated': ['edited the engagement {target}', 'hat den Auftrag {target} bearbeitet'],
  'link.extended': [
    'changed the expiry of the link for {subject}',
    'hat den Ablauf des Links für {subject} geändert',
  ],
  'link.invited': [
    'queued an invitation for {subject}',
    'hat eine Einladung für {subject} in den Versand gegeben',
  ],
  'link.issued': ['issued a link for {subject}', 'hat einen Link für {subject} erstellt'],
  'link.mailed': [
    'mailed a new link for {subject}',
    'hat einen neuen Link für {subject} per E-Mail versandt',
  ],
  'link.revoked': ['revoked a link for {subject}', 'hat einen Link für {subject} widerrufen'],
  'link.rotated': ['replaced the link for {subject}', 'hat den Link für {subject} ersetzt'],
  'link.undelivered': [
    'could not mail the link for {subject}',
    'konnte den Link für {subject} nicht versenden',
  ],
  'link.updated': [
    'changed the address of the link for {subject}',
    'hat die Adresse des Links für {subject} geändert',
  ],
  'note.created': ['wrote a note on {subject}', 'hat eine Notiz zu {subject} geschrieben'],
  'note.deleted': ['deleted the note {target}', 'hat die Notiz {target} gelöscht'],
  'note.updated': ['edited a note on {subject}', 'hat eine Notiz zu {subject} bearbeitet'],
  'report.released': ['released the report for {subject}', 'hat den Bericht für {subject} freigegeben'],
  'report.withdrawn': ['withdrew the report for {subject}', 'hat den Bericht für {subject} zurückgezogen'],
};
