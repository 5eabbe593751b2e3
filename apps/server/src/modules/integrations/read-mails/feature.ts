import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { queueReadMails, readMailJob } from './read-mail-job.ts';
import { readMailsRouter } from './router.ts';

const events = defineEvents({
  'engagement.read_mails_on': {
    en: 'asked for a mail when a report of {target} is first read',
    de: 'hat eine E-Mail beim ersten Lesen eines Berichts aus {target} bestellt',
    replay: null,
  },
  'engagement.read_mails_off': {
    en: 'ended their mails about reports of {target} being read',
    de: 'hat die E-Mails zu gelesenen Berichten aus {target} abbestellt',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    readMails: typeof events;
  }
}

export const readMails = {
  admin: { readMails: readMailsRouter },
  jobs: [readMailJob],
  events,
  onHappened: queueReadMails,
} satisfies Feature;
