import './briefing.css';
import type { ReactNode } from 'react';
import { Prose } from '../../components/prose.tsx';
import type { Contents } from '../letter/contents.ts';
import type { FileSource } from '../reader/use-file.ts';
import type { Answers } from './answers.ts';
import { Attendance } from './attendance.tsx';
import { Consent } from './consent.tsx';
import { Timetable } from './timetable.tsx';

type Props = Contents['desk'] & {
  timeZone: string;
  company: string;
  files: FileSource;
  answers: Answers | undefined;
};

/** What a candidate's page holds beside the report: the briefing before the day, and their consent for good. */
export default function Desk({ briefing, consent, timeZone, company, files, answers }: Props): ReactNode {
  return (
    <>
      {briefing?.text && <Prose text={briefing.text} />}
      {briefing && briefing.timetable.length > 0 && (
        <Timetable entries={briefing.timetable} timeZone={timeZone} files={answers && files} />
      )}
      {briefing?.asksAttendance && <Attendance attendance={briefing.attendance} answers={answers} />}
      {consent && <Consent consent={consent} company={company} timeZone={timeZone} answers={answers} />}
    </>
  );
}
