import { commonFailures } from '@postern/contract/errors';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { calendarFile } from '../../assessment/index.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';
import { readDesk } from './read-desk.ts';

/** Exactly what their page shows. Colleagues may read a calendar, so it names the firm and not the post. */
export async function downloadCalendar(scope: Scope, reader: Subject): Promise<Download> {
  const entries = (await readDesk(scope, reader)).briefing?.timetable ?? [];
  if (!reader.candidateId || entries.length === 0) throw new Refusal(commonFailures.not_found);
  const { language, workspaceName } = (await describeCorrespondents(scope, reader)).sender;
  return calendarFile({ personId: reader.candidateId, title: workspaceName, language, entries });
}
