import { saveWordingInput } from '@postern/contract/mail-wording';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { mailWordingRouter } from './router.ts';

const events = defineEvents({
  'workspace.mail_worded': {
    en: 'changed the wording of a mail',
    de: 'hat den Wortlaut einer E-Mail geändert',
    details: saveWordingInput.pick({ kind: true, language: true }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    mailWording: typeof events;
  }
}

export const mailWording = { admin: { mailWording: mailWordingRouter }, events } satisfies Feature;
