import { defineTexts } from '../../../lib/i18n.ts';

export const useTexts = defineTexts('washUp', {
  en: {
    title: 'Wash-up',
    open: 'Open the wash-up',
    comparison: 'Compare all',
    previous: 'Previous candidate',
    next: 'Next candidate',
    position: '{{number}} of {{total}}',
    following: 'Following the moderator',
    follow: 'Follow the moderator',
    elsewhere:
      'The panel is discussing a candidate whom you did not observe. This screen moves on when it does.',
    howToBegin: 'Choose a candidate to begin. Assessors who have the wash-up open see what you see.',
    keys: 'Arrows: move · Digits: score · Page Down: next',
    hidden: 'Your rating comes first',
    agreed: 'Agreed',
    draft: 'Draft',
    notBegun: 'Open',
    sort: 'Sort by total',
    belowTarget: 'below the target',
  },
  de: {
    title: 'Konferenz',
    open: 'Konferenz öffnen',
    comparison: 'Alle im Vergleich',
    previous: 'Vorige Person',
    next: 'Nächste Person',
    position: '{{number}} von {{total}}',
    following: 'Folgt der Moderation',
    follow: 'Der Moderation folgen',
    elsewhere:
      'Die Runde bespricht eine Person, die Sie nicht beobachtet haben. Danach geht es hier von selbst weiter.',
    howToBegin:
      'Wählen Sie eine Person, um zu beginnen. Wer die Konferenz geöffnet hat, sieht dasselbe wie Sie.',
    keys: 'Pfeile: bewegen · Ziffern: Wert · Bild ab: weiter',
    hidden: 'Zuerst Ihre Bewertung',
    agreed: 'Beschlossen',
    draft: 'Entwurf',
    notBegun: 'Offen',
    sort: 'Nach Gesamtwert sortieren',
    belowTarget: 'unter dem Soll',
  },
});
