import { toPlainText } from '@postern/contract/rich-text';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { textsRouter } from './router.ts';
import { findStoredTexts } from './stored-texts.ts';

const events = defineEvents({
  'candidate.texts_written': {
    en: 'edited the report texts for {target}',
    de: 'hat die Berichtstexte für {target} bearbeitet',
    details: z.object({ version: z.number() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    texts: typeof events;
  }
}

export const texts = {
  admin: { texts: textsRouter },
  events,
  async exportCandidate(scope, { candidateId }) {
    const { formatted = {} } = (await findStoredTexts(scope, candidateId)) ?? {};
    const plain = Object.entries(formatted).map(([key, text]) => [key, toPlainText(text)]);
    return { sections: { reportTexts: Object.fromEntries(plain) } };
  },
} satisfies Feature;
