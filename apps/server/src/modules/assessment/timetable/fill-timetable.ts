import type { SaveVenueInput } from '@postern/contract/timetable';
import type { Scope } from '../../../platform/db/scope.ts';
import { addEntries, saveVenue } from './change-timetable.ts';
import { problemOf } from './proposal.ts';
import { readTimetable } from './read-timetable.ts';
import { proposeRoughly } from './solver/propose.ts';

/** For sample data: a first timetable at once, on this thread. The centre must be small and have time to spare. */
export async function fillTimetable(scope: Scope, input: SaveVenueInput): Promise<void> {
  await saveVenue(scope, input);
  const problem = problemOf(await readTimetable(scope, input.engagementId));
  const sittings = problem && proposeRoughly(problem);
  if (!sittings) throw new Error('The sample centre does not fit into its days');
  await addEntries(scope, input.engagementId, sittings);
}
