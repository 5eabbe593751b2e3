import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import type { Briefing } from '../letter/contents.ts';
import { FileProblem } from '../reader/file-problem.tsx';
import { type FileSource, useFile } from '../reader/use-file.ts';
import { useTexts } from './texts.ts';

interface Slot {
  title: string;
  room: string;
  from: string;
  until: string;
}

function CalendarButton({ files }: { files: FileSource }): ReactNode {
  const t = useTexts();
  const name = t('calendarFile');
  const { query, save } = useFile({
    url: `${files.base}/calendar`,
    headers: files.headers,
    name,
    isPdf: false,
  });
  return (
    <>
      {/* Fetched anew each time, since the timetable may have moved. */}
      <button type="button" className="button" aria-busy={query.isFetching} onClick={() => void save(true)}>
        {t('calendar')}
      </button>
      {query.error && <FileProblem error={query.error} />}
    </>
  );
}

interface Props {
  entries: Briefing['timetable'];
  timeZone: string;
  files: FileSource | undefined;
}

export function Timetable({ entries, timeZone, files }: Props): ReactNode {
  const t = useTexts();
  const { weekday, time } = useFormat();
  const days = new Map<string, Slot[]>();
  for (const { exercise, room, preparationRoom, preparesAt, startsAt, endsAt } of entries) {
    const day = weekday(startsAt, timeZone);
    const slots = days.get(day) ?? [];
    if (preparesAt)
      slots.push({
        title: t('preparation', { exercise }),
        room: preparationRoom,
        from: preparesAt,
        until: startsAt,
      });
    days.set(day, [...slots, { title: exercise, room, from: startsAt, until: endsAt }]);
  }
  return (
    <section>
      <h2>{t('timetable')}</h2>
      {[...days].map(([day, slots]) => (
        <table key={day} className="timetable">
          <caption>{day}</caption>
          <tbody>
            {slots.map(({ title, room, from, until }) => (
              <tr key={from + title}>
                <th scope="row">
                  {time(from, timeZone)}–{time(until, timeZone)}
                </th>
                <td>
                  {title}
                  <div className="quiet">{room}</div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p className="quiet">{t('zone', { zone: timeZone })}</p>
      <div className="buttons">
        {files && <CalendarButton files={files} />}
        <button type="button" className="button" onClick={() => print()}>
          {t('print')}
        </button>
      </div>
    </section>
  );
}
