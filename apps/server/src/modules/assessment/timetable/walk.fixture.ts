import { seedCandidate } from '../../../testing/seed.ts';
import { seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';
import { centre } from './solver/centres.fixture.ts';

export default async ({ owner, workspaceId }: TestServer) => {
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const { exercises } = await seedPlan(owner, engagementId);
  const venue = { engagementId, ...centre(1, 1, 1).venue };
  const entry = {
    ...{ engagementId, exerciseId: exercises[0]!.id, start: '2027-03-01T09:00', roomId: 'r0' },
    ...{ candidateIds: [candidateId], assessorIds: [], isPinned: true },
  };
  await owner.api.timetable.saveVenue.mutate(venue);
  await owner.api.timetable.saveEntry.mutate(entry);
  const { entries } = await owner.api.timetable.get.query({ engagementId });
  const person = { engagementId, personId: candidateId };
  return {
    personId: candidateId,
    inputs: {
      'timetable.saveVenue': venue,
      'timetable.savePerson': person,
      'timetable.saveEntry': entry,
      'timetable.removeEntry': { engagementId, entryId: entries[0]!.id },
      'timetable.propose': { engagementId },
      'timetable.stop': { engagementId },
      'timetable.clear': { engagementId },
      'GET /admin/files/timetable/:engagementId/:personId': person,
    },
  };
};
