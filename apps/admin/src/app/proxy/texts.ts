import { defineTexts } from '../../lib/i18n.ts';

export const useTexts = defineTexts('proxy', {
  en: {
    unlisted:
      'Many visitors arrive through {{hop}}, so they all share one rate limit. If that is your proxy or CDN, add it to the TRUSTED_PROXIES setting and restart Postern. If not, ignore this.',
  },
  de: {
    unlisted:
      'Viele Besuche kommen über {{hop}} und teilen sich deshalb ein Anfragelimit. Wenn das Ihr Proxy oder CDN ist, tragen Sie ihn in die Einstellung TRUSTED_PROXIES ein und starten Sie Postern neu. Andernfalls ignorieren Sie diesen Hinweis.',
  },
});
