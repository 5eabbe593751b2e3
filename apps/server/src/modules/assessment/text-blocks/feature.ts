import { textBlockRef } from '@postern/contract/texts';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { textBlocksRouter } from './router.ts';

const events = defineEvents({
  'workspace.text_block_saved': {
    en: 'saved a text block',
    de: 'hat einen Textbaustein gespeichert',
    details: textBlockRef,
    replay: null,
  },
  'workspace.text_block_deleted': {
    en: 'deleted a text block',
    de: 'hat einen Textbaustein gelöscht',
    details: textBlockRef,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    textBlocks: typeof events;
  }
}

export const textBlocks = { admin: { textBlocks: textBlocksRouter }, events } satisfies Feature;
