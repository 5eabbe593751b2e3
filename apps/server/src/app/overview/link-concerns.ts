import { type Concern, EXPIRING_WITHIN_DAYS } from '@postern/contract/overview';
import { DateTime } from 'luxon';
import type { Recipient } from '../../modules/delivery/index.ts';
import { targetIdOf } from '../../modules/delivery/index.ts';
import { concernAbout } from './concern-about.ts';

export function linkConcerns(recipients: Recipient[], released: Set<string>): Concern[] {
  const now = new Date();
  const soon = DateTime.fromJSDate(now).plus({ days: EXPIRING_WITHIN_DAYS }).toJSDate();
  const endsBy = (instant: Date, { link }: Recipient) =>
    Boolean(link?.expiresAt && link.expiresAt <= instant);
  const holders = recipients.filter(({ holdsLink }) => holdsLink);
  const unopened = holders.filter(({ link }) => !link?.firstOpenedAt);
  // A company that gets its reports through named contacts needs no main link.
  const reached = new Set(recipients.filter(({ link }) => link).map(targetIdOf));

  const groups: [Concern['kind'], Recipient[]][] = [
    [
      'not_invited',
      recipients.filter((one) => released.has(targetIdOf(one)) && !reached.has(targetIdOf(one))),
    ],
    ['undelivered', recipients.filter(({ invitation }) => invitation?.status === 'failed')],
    ['unopened_links', unopened.filter((one) => !endsBy(now, one))],
    ['expiring_links', holders.filter((one) => endsBy(soon, one) && !endsBy(now, one))],
    ['expired_unopened', unopened.filter((one) => endsBy(now, one))],
  ];
  return groups.map(([kind, group]) =>
    concernAbout(
      kind,
      group.map(({ name }) => name),
    ),
  );
}
