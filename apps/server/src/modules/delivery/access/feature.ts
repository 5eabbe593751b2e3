import { linkSettings } from '@postern/contract/access';
import { z } from 'zod';
import { defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { askForCodeAgain } from './require-code.ts';
import { accessRouter, linkAccessRouter } from './router.ts';
import { tightenLinkSettings } from './settings.ts';

const events = defineEvents({
  'link.code_required': {
    en: 'required a code for the link for {subject}',
    de: 'hat für den Link für {subject} einen Code verlangt',
    replay: ({ db }, id) =>
      db.link.updateMany({ where: { id, requireCode: false }, data: { requireCode: true } }),
    takenBackBy: 'link.code_lifted',
  },
  'link.code_lifted': {
    en: 'let the link for {subject} open without a code',
    de: 'hat den Code für den Link für {subject} aufgehoben',
    replay: onlyRemember,
  },
  'link.readdressed': {
    en: 'changed the address that gets the codes of the link for {subject}',
    de: 'hat die Adresse geändert, an die die Codes des Links für {subject} gehen',
    // The backup has the old address, which would get the codes again.
    replay: ({ db }, id) => db.link.deleteMany({ where: { id } }),
  },
  'link.passcode_made': {
    en: 'made a passcode for the link for {subject}',
    de: 'hat einen Zugangscode für den Link für {subject} erstellt',
    replay: null,
  },
  'link.confirmed': {
    en: 'accepted a code for the link for {subject}',
    de: 'hat einen Code für den Link für {subject} angenommen',
    details: z.object({ by: z.enum(['mailed', 'passcode']) }),
    replay: null,
  },
  'link.renewal_mailed': {
    en: 'mailed a new link for {subject}, as asked on the page for lost links',
    de: 'hat auf Anfrage einen neuen Link für {subject} versandt',
    replay: null,
  },
  'workspace.link_settings_changed': {
    en: 'changed the settings for links',
    de: 'hat die Einstellungen für Links geändert',
    details: linkSettings,
    replay: (scope, _id, settings) => tightenLinkSettings(scope, settings),
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    linkAccess: typeof events;
  }
}

export const linkAccess = {
  admin: { links: linkAccessRouter },
  portal: { access: accessRouter },
  events,
  async onCandidateReaddressed(scope, candidate, { keepsLink }) {
    if (keepsLink) await askForCodeAgain(scope, candidate);
  },
  leftOutOfBackups: ['LinkCode', 'ConfirmedBrowser', 'LinkRenewal'],
  async purge({ db }, over) {
    const where = { expiresAt: over(0) };
    await db.linkCode.deleteMany({ where });
    await db.confirmedBrowser.deleteMany({ where });
    await db.linkRenewal.deleteMany({ where });
  },
} satisfies Feature;
