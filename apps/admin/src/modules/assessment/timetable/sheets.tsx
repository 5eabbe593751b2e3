import { Button, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconPrinter } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { Dialog, DialogButtons } from '../../../kit/dialog.tsx';
import { DownloadButton } from '../../../kit/download-button.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { createStore } from '../../../lib/store.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { exerciseOf, namesOf, type Person, type Schedule } from './schedule.ts';
import { useTexts } from './texts.ts';
import classes from './timetable.module.css';
import { useWords } from './use-words.ts';

type Sheet = Outputs['timetable']['sheets'][number];

// A sheet is in its reader's language, whichever the dashboard is in.
const SHEET_WORDS = {
  en: { locale: 'en-GB', preparation: 'Preparation' },
  de: { locale: 'de-DE', preparation: 'Vorbereitung' },
};

/** What the printer gets in place of the overview. */
const toPrint = createStore<Sheet[] | undefined>(undefined);

/** Without any sheet, it prints the overview. */
export function printSheets(sheets: Sheet[]): void {
  toPrint.set([...sheets]);
}

function forgetSheets(): void {
  toPrint.set(undefined);
}

function SheetTables({ sheet, timeZone }: { sheet: Sheet; timeZone: string }): ReactNode {
  const { locale, preparation } = SHEET_WORDS[sheet.language];
  const dayOf = (at: string): string =>
    new Date(at).toLocaleDateString(locale, { timeZone, dateStyle: 'full' });
  const timeOf = (at: string): string =>
    new Date(at).toLocaleTimeString(locale, { timeZone, timeStyle: 'short' });
  const rows = sheet.entries.flatMap(
    ({ id, exercise, preparesAt, startsAt, endsAt, room, preparationRoom, candidates }) => {
      const what = [exercise, candidates.map(({ name }) => name).join(', ')].filter(Boolean).join(': ');
      const sitting = { key: id, from: startsAt, until: endsAt, what, room };
      if (!preparesAt) return sitting;
      const preparing = { from: preparesAt, until: startsAt, what: `${preparation}: ${exercise}` };
      return [{ ...preparing, key: `${id} before`, room: preparationRoom }, sitting];
    },
  );
  return [...new Set(rows.map(({ from }) => dayOf(from)))].map((day) => (
    <table key={day} className={classes.table} lang={sheet.language}>
      <caption>{day}</caption>
      <tbody>
        {rows
          .filter(({ from }) => dayOf(from) === day)
          .map(({ key, from, until, what, room }) => (
            <tr key={key}>
              <td>{`${timeOf(from)}–${timeOf(until)}`}</td>
              <td>{what}</td>
              <td width="25%">{room}</td>
            </tr>
          ))}
      </tbody>
    </table>
  ));
}

function Overview({ schedule, title }: { schedule: Schedule; title: string }): ReactNode {
  const t = useTexts();
  const words = useWords(schedule);
  return [...new Set(schedule.entries.map(({ start }) => start.slice(0, 10)))].map((date) => (
    <article key={date}>
      <h1>{title}</h1>
      <table className={classes.table}>
        <caption>{words.day(date)}</caption>
        <thead>
          <tr>
            {(['time', 'exercise', 'room', 'candidates', 'assessors'] as const).map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {schedule.entries
            .filter(({ start }) => start.startsWith(date))
            .map((entry) => (
              <tr key={entry.id}>
                <td>{words.hours(entry)}</td>
                <td width="20%">{exerciseOf(schedule, entry)?.name}</td>
                <td width="15%">{namesOf(schedule, entry.roomId)}</td>
                <td>{namesOf(schedule, ...entry.candidateIds)}</td>
                <td>{namesOf(schedule, ...entry.assessorIds)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </article>
  ));
}

/** What is printed while the timetable is open: the overview, or one page for each person who was asked for. */
export function Printout({ schedule, title }: { schedule: Schedule; title: string }): ReactNode {
  const sheets = toPrint.useValue();
  useEffect(() => {
    if (sheets) print();
  }, [sheets]);
  // With the next input, and not on `afterprint`, which a phone may fire before it has laid out the pages.
  useWindowEvent('pointerdown', forgetSheets);
  useWindowEvent('keydown', forgetSheets);
  useEffect(() => forgetSheets, []);
  return createPortal(
    <div className={classes.paper}>
      {!sheets?.length && <Overview schedule={schedule} title={title} />}
      {sheets?.map((sheet) => (
        <article key={sheet.personId}>
          <h1>{sheet.name}</h1>
          <p>{sheet.title}</p>
          <SheetTables sheet={sheet} timeZone={schedule.timeZone} />
        </article>
      ))}
    </div>,
    document.body,
  );
}

export function SheetDialog({ schedule, person }: { schedule: Schedule; person: Person }): ReactNode {
  const t = useTexts();
  const { engagementId, timeZone } = schedule;
  return (
    <Dialog title={t('timetableOf', person)} size={620}>
      <Loaded query={trpc.timetable.sheets.useQuery({ engagementId, personId: person.id })}>
        {([sheet]) =>
          sheet?.entries.length ? (
            <>
              <div>
                <SheetTables sheet={sheet} timeZone={timeZone} />
              </div>
              <DialogButtons>
                <DownloadButton
                  url={`/admin/files/timetable/${engagementId}/${person.id}`}
                  fileName={`${person.name}.ics`}
                >
                  {t('calendar')}
                </DownloadButton>
                <Button leftSection={<IconPrinter size={15} />} onClick={() => printSheets([sheet])}>
                  {t('print')}
                </Button>
              </DialogButtons>
            </>
          ) : (
            <Text c="dimmed">{t('noOwnSittings')}</Text>
          )
        }
      </Loaded>
    </Dialog>
  );
}
