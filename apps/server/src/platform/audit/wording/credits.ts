export const CREDIT_SENTENCES = {
  'account.block_lifted': [
    'lifted the sign-in block on {target}',
    'hat die Anmeldesperre für {target} aufgehoben',
  ],
  'account.charged': ['charged {target} {credits}', 'hat {target} {credits} berechnet'],
  'account.created': [
    'created the customer {target} with {credits}',
    'hat das Kundenkonto {target} angelegt (Guthaben: {credits})',
  ],
  'account.deducted': ['deducted {credits} from {target}', 'hat {target} {credits} abgezogen'],
  'account.engagement_tied': [
    'tied the customer {target} to {engagementId}',
    'hat das Kundenkonto {target} mit {engagementId} verknüpft',
  ],
  'account.engagement_untied': [
    'untied the customer {target} from {engagementId}',
    'hat das Kundenkonto {target} von {engagementId} gelöst',
  ],
  'account.erased': ['erased the customer {target}', 'hat das Kundenkonto {target} gelöscht'],
  'account.exported': [
    'exported all data on the customer {target}',
    'hat alle Daten zum Kundenkonto {target} exportiert',
  ],
  'account.password_changed': [
    'stored a new password for the customer {target}',
    'hat ein neues Passwort für das Kundenkonto {target} gespeichert',
  ],
  'account.reset_link_issued': [
    'issued a password link for {target}',
    'hat einen Passwort-Link für {target} erstellt',
  ],
  'account.statement_exported': [
    'exported the statement of {target}',
    'hat den Kontoauszug von {target} exportiert',
  ],
  'account.status_changed': [
    'set the customer {target} to {status}',
    'hat das Kundenkonto {target} auf {status} gesetzt',
  ],
  'account.topped_up': ['added {credits} to {target}', 'hat {target} {credits} gutgeschrieben'],
  'account.updated': ['edited the customer {target}', 'hat das Kundenkonto {target} bearbeitet'],
  'installation.block_lifted': [
    'lifted the sign-in block on an IP address',
    'hat die Anmeldesperre für eine IP-Adresse aufgehoben',
  ],
  'offer.created': ['offered “{target}” to {uid}', 'hat {uid} „{target}“ angeboten'],
  'offer.updated': ['edited the offer “{target}” to {uid}', 'hat das Angebot „{target}“ an {uid} bearbeitet'],
  'offer.withdrawn': ['withdrew an offer to {uid}', 'hat ein Angebot an {uid} zurückgezogen'],
  'workspace.block_lifted': [
    'lifted the sign-in block on an IP address',
    'hat die Anmeldesperre für eine IP-Adresse aufgehoben',
  ],
  'workspace.prices_changed': ['changed the prices', 'hat die Preise geändert'],
};
