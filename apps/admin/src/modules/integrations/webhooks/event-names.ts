import type { EventType, TEST_EVENT } from '@postern/contract/events';
import { defineTexts } from '../../../lib/i18n.ts';

export type KnownType = EventType | typeof TEST_EVENT;

export const useEventNames = defineTexts<KnownType>('eventNames', {
  en: {
    'document.released': 'Document released',
    'document.withdrawn': 'Document withdrawn',
    'document.deleted': 'Document deleted',
    'report.released': 'Report released',
    'report.withdrawn': 'Report withdrawn',
    'report.read': 'Report or document first read',
    'consent.given': 'Consent given',
    'consent.withdrawn': 'Consent withdrawn',
    'result.agreed': 'Result agreed',
    'result.reopened': 'Result reopened',
    'purchase.completed': 'Purchase made',
    'account.balance_low': 'Balance low',
    'account.erased': 'Customer erased',
    'candidate.erased': 'Candidate erased',
    'engagement.deleted': 'Engagement deleted',
    'workspace.restored': 'Backup restored',
    'webhook.test': 'Test',
  },
  de: {
    'document.released': 'Dokument freigegeben',
    'document.withdrawn': 'Dokument zurückgezogen',
    'document.deleted': 'Dokument gelöscht',
    'report.released': 'Bericht freigegeben',
    'report.withdrawn': 'Bericht zurückgezogen',
    'report.read': 'Bericht oder Dokument erstmals gelesen',
    'consent.given': 'Einwilligung erteilt',
    'consent.withdrawn': 'Einwilligung widerrufen',
    'result.agreed': 'Ergebnis beschlossen',
    'result.reopened': 'Ergebnis wieder geöffnet',
    'purchase.completed': 'Kauf getätigt',
    'account.balance_low': 'Guthaben niedrig',
    'account.erased': 'Kunde gelöscht',
    'candidate.erased': 'Teilnehmende Person gelöscht',
    'engagement.deleted': 'Auftrag gelöscht',
    'workspace.restored': 'Sicherung wiederhergestellt',
    'webhook.test': 'Test',
  },
});
