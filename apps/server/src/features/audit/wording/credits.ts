export const CREDIT_SENTENCES = {
  'account.erased': ['erased the customer {target}', 'hat das Kundenkonto {target} gelöscht'],
  'account.exported': [
    'exported all data on the customer {target}',
    'hat alle Daten zum Kundenkonto {target} exportiert',
  ],
};
