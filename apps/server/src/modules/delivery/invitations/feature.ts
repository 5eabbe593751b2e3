import { z } from 'zod';
import { aboutSubject, defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { cutOffHolder } from './cut-off-holder.ts';
import { invitationJob } from './invitation-job.ts';
import { noticeJob } from './notice-job.ts';
import { invitationsRouter } from './router.ts';

const events = defineEvents({
  'link.invited': {
    en: 'queued an invitation for {subject}',
    de: 'hat eine Einladung für {subject} in den Versand gegeben',
    details: aboutSubject,
    replay: null,
  },
  'engagement.invited': {
    en: 'started sending invitations for {target}',
    de: 'hat den Versand der Einladungen für {target} gestartet',
    details: z.object({ group: z.string(), count: z.number() }),
    replay: null,
  },
  'link.notified': {
    en: 'queued a mail about something new for {subject}',
    de: 'hat einen Hinweis auf Neues für {subject} in den Versand gegeben',
    replay: null,
  },
  'engagement.notified': {
    en: 'started telling the recipients of {target} of something new',
    de: 'hat den Versand der Hinweise auf Neues für {target} gestartet',
    details: z.object({ count: z.number() }),
    replay: null,
  },
  'link.mailed': {
    en: 'mailed a new link for {subject}',
    de: 'hat einen neuen Link für {subject} per E-Mail versandt',
    replay: null,
  },
  'link.undelivered': {
    en: 'could not mail the link for {subject}',
    de: 'konnte den Link für {subject} nicht versenden',
    details: z.object({ problem: z.string().nullable() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    invitations: typeof events;
  }
}

export const invitations = {
  admin: { invitations: invitationsRouter },
  jobs: [invitationJob, noticeJob],
  events,
  leftOutOfBackups: ['MailLease'],
  async onCandidateReaddressed(scope, candidate, { keepsLink }) {
    if (!keepsLink) await cutOffHolder(scope, candidate);
  },
} satisfies Feature;
