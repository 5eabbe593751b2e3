import { Button, Group, Text } from '@mantine/core';
import type { DaySlot } from '@postern/contract/day';
import { IconCalendarOff, IconChevronRight, IconPrinter } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { DownloadButton } from '../../../kit/download-button.tsx';
import { PageHeader, Section } from '../../../kit/page.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { useLanguage } from '../../../lib/i18n.ts';
import { isCutOff } from '../../../lib/offline/offline-link.ts';
import { appOnDevice } from '../../../lib/offline/use-offline.ts';
import { useMe } from '../../../lib/session.ts';
import { AbstainButton } from '../ratings/rating-dialogs.tsx';
import { WashUpLink } from '../wash-up/wash-up-link.tsx';
import classes from './day.module.css';
import { useTexts } from './texts.ts';
import { exerciseOf, type Seat, useDay, useSeats } from './use-day.ts';
import { useTimes } from './use-times.ts';

const NAMES_SHOWN = 8;

function SlotStatus({ seats }: { seats: Seat[] }): ReactNode {
  const t = useTexts();
  const has = (state: Seat['state']): boolean => seats.some((seat) => seat.state === state);
  const done = seats.filter(({ state }) => state === 'submitted' || state === 'waiting').length;
  if (seats.some(({ isOpen }) => isOpen)) {
    if (done > 0) return <Status tone="info">{t('someSubmitted', { done, total: seats.length })}</Status>;
    return has('draft') ? <Status tone="info">{t('draft')}</Status> : <Status>{t('not_started')}</Status>;
  }
  if (has('unrated')) return <Status>{t('unrated')}</Status>;
  if (has('waiting')) return <Status tone="warning">{t('waiting')}</Status>;
  return done > 0 ? <Status tone="good">{t('submitted')}</Status> : <Status>{t('abstained')}</Status>;
}

function SlotLink({ slot, seats, isNext }: { slot: DaySlot; seats: Seat[]; isNext: boolean }): ReactNode {
  const t = useTexts();
  const day = useDay();
  const hours = useTimes().hours(slot);
  const names = seats.slice(0, NAMES_SHOWN).map(({ candidate }) => candidate.name);
  const first = seats.find(({ isOpen }) => isOpen) ?? seats[0];
  const link = useRef<HTMLAnchorElement>(null);
  // By the afternoon it lies below all that is done. The router first puts the page back to its top.
  useEffect(() => {
    if (isNext) requestAnimationFrame(() => link.current?.scrollIntoView({ block: 'nearest' }));
  }, [isNext]);
  return (
    <Link
      ref={link}
      to="/day/$engagementId/$exerciseId"
      params={{ engagementId: day.engagementId, exerciseId: slot.exerciseId }}
      search={{ candidate: first?.candidate.id }}
      className={classes.slot}
      data-next={isNext || undefined}
    >
      {hours && (
        <div className={classes.when}>
          <Text fw={600}>{hours}</Text>
          <Text c="dimmed">{slot.room}</Text>
        </div>
      )}
      <div className={classes.what}>
        <Text fw={600}>{exerciseOf(day, slot)?.name}</Text>
        <Text>
          {names.join(', ')}{' '}
          {seats.length > NAMES_SHOWN && t('andMore', { count: seats.length - NAMES_SHOWN })}
        </Text>
      </div>
      <Group gap="xs" wrap="nowrap" className={classes.onScreen}>
        <SlotStatus seats={seats} />
        <IconChevronRight size={18} />
      </Group>
    </Link>
  );
}

function Readiness(): ReactNode {
  const t = useTexts();
  const app = appOnDevice.useValue();
  const isCut = isCutOff.useValue();
  return (
    <Text role="status" c="dimmed" size="xs" mt="-md" mb="md" className={classes.onScreen}>
      {t(isCut ? 'cutOff' : app)}
    </Text>
  );
}

export function DayPage(): ReactNode {
  const t = useTexts();
  const me = useMe();
  const day = useDay();
  const seatsOf = useSeats();
  const times = useTimes();
  const language = useLanguage();
  const { engagementId } = day;
  const rows = day.slots
    .map((slot) => ({ slot, seats: seatsOf(slot), date: times.date(slot) }))
    .filter(({ seats }) => seats.length > 0);
  const next = rows.find(({ seats }) => seats.some(({ isOpen }) => isOpen));
  const mayOnlyChair = day.isModerator && !day.hasTimetable && next && day.sheets.length === 0;

  return (
    <div className={classes.day}>
      <PageHeader
        title={t('myDay')}
        description={[me.name, day.title, day.companyName].join(' · ')}
        actions={
          <Group gap="xs" className={classes.onScreen}>
            {mayOnlyChair && <AbstainButton subjectType="engagement" subjectId={engagementId} />}
            {day.hasTimetable && rows.length > 0 && (
              <>
                <Button variant="default" leftSection={<IconPrinter size={15} />} onClick={() => print()}>
                  {t('print')}
                </Button>
                <DownloadButton
                  url={`/admin/files/day/${engagementId}?language=${language}`}
                  fileName={`${day.title}.ics`}
                >
                  {t('calendar')}
                </DownloadButton>
              </>
            )}
            {day.plan && <WashUpLink engagementId={engagementId} />}
          </Group>
        }
      />
      {rows.length > 0 && <Readiness />}
      {rows.length === 0 && (
        <Empty icon={IconCalendarOff} title={t('emptyTitle')} description={t('emptyBody')} />
      )}
      {[...new Set(rows.map(({ date }) => date))].map((date) => (
        <Section key={date} title={date || t('exercises')}>
          {rows
            .filter((row) => row.date === date)
            .map((row) => (
              <SlotLink key={row.slot.id} slot={row.slot} seats={row.seats} isNext={row === next} />
            ))}
        </Section>
      ))}
    </div>
  );
}
