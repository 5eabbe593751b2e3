import { expect, it } from 'vitest';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedDay } from '../../../testing/seed-day.ts';
import { useServer } from '../../../testing/use-server.ts';
import { centre } from './solver/centres.fixture.ts';
import { check } from './solver/checker.fixture.ts';

const server = useServer();
const { venue } = centre(1, 1, 2);
const refused = (reason: string) => ({ data: { reason } });

async function setUp() {
  const day = await seedDay(server, { withTimetable: false });
  const { engagementId } = day;
  const api = server.owner.api.timetable;
  await api.saveVenue.mutate({ engagementId, ...venue });
  const read = () => api.get.query({ engagementId });
  async function propose(from?: string) {
    await api.propose.mutate({ engagementId, from });
    await jobsDone(server);
    return read();
  }
  const sitting = {
    ...{ exerciseId: day.rolePlay, start: '2027-03-02T15:00', roomId: 'r1', isPinned: true },
    ...{ candidateIds: [day.ada], assessorIds: [day.ines.assignmentId, day.omar.assignmentId] },
  };
  return { ...day, api, read, propose, sitting };
}

it('proposes around pinned and rated sittings, and keeps all of them when nothing fits', async () => {
  const { engagementId, api, propose, sitting, ines, omar, ben, caseStudy, cellIn } = await setUp();
  await api.saveEntry.mutate({ engagementId, ...sitting });
  const first = await propose();
  expect(first).toMatchObject({ progress: null, outcome: { kind: 'proposed' } });
  expect(first.entries).toContainEqual(expect.objectContaining(sitting));
  expect(check({ ...first, venue, kept: [], former: [] }, first.entries).faults).toEqual([]);

  await ines.api.ratings.save.mutate({
    candidateId: ben,
    cellId: cellIn(caseStudy),
    score: 3,
    evidence: '',
    version: 0,
  });
  const rated = first.entries.find(({ exerciseId }) => exerciseId === caseStudy)!;
  const second = await propose();
  expect(second.ratedIds).toEqual([rated.id]);
  expect(second.entries).toContainEqual(rated);

  await api.savePerson.mutate({ engagementId, personId: omar.assignmentId, absences: [], knows: [ben] });
  expect(await propose()).toMatchObject({
    outcome: { kind: 'unobservable', candidateIds: [ben], more: 1 },
    entries: second.entries,
  });
  expect((await omar.api.day.get.query({ engagementId })).candidates.map(({ id }) => id)).not.toContain(ben);
});

it('drops a proposal that is stopped or overtaken by a change', async () => {
  const { engagementId, api, read, sitting } = await setUp();
  await api.propose.mutate({ engagementId });
  await expect(api.propose.mutate({ engagementId })).rejects.toMatchObject(refused('timetable_running'));
  await api.stop.mutate({ engagementId });
  await jobsDone(server);
  expect(await read()).toMatchObject({ progress: null, outcome: null, entries: [] });

  await api.propose.mutate({ engagementId });
  await api.saveEntry.mutate({ engagementId, ...sitting });
  await jobsDone(server);
  expect(await read()).toMatchObject({ outcome: { kind: 'outdated' }, entries: [sitting] });
});

it('refuses an old version, bad hours, and people of another engagement', async () => {
  const { engagementId, api, read, sitting, ines } = await setUp();
  const other = await setUp();
  const save = (change: object) => api.saveEntry.mutate({ engagementId, ...sitting, ...change });
  await expect(save({ version: 0 })).rejects.toMatchObject(refused('stale_version'));
  await expect(save({ start: '2027-02-30T09:00' })).rejects.toMatchObject(refused('invalid_input'));
  await other.api.saveEntry.mutate({ engagementId: other.engagementId, ...other.sitting });
  const [{ id: entryId } = { id: '' }] = (await other.read()).entries;
  for (const attempt of [
    () => save({ candidateIds: [other.ada] }),
    () => save({ assessorIds: [other.ines.assignmentId] }),
    () => save({ entryId }),
    () => api.removeEntry.mutate({ engagementId, entryId }),
    () =>
      api.savePerson.mutate({ engagementId, personId: ines.assignmentId, absences: [], knows: [other.ada] }),
  ])
    await expect(attempt()).rejects.toMatchObject(refused('not_in_timetable'));
  const days = [{ date: '2027-03-01', start: '17:00', end: '09:00', breaks: [] }];
  await expect(api.saveVenue.mutate({ engagementId, ...venue, days })).rejects.toMatchObject(
    refused('invalid_input'),
  );
  expect(await read()).toMatchObject({ version: 1, entries: [] });
  expect(await api.sheets.query({ engagementId, personId: other.ada })).toEqual([]);
});

it('is closed to an assessor, and a reader cannot change it', async () => {
  const { engagementId, sitting, ines } = await setUp();
  await expect(ines.api.timetable.get.query({ engagementId })).rejects.toMatchObject(refused('forbidden'));
  const { timetable } = (await server.addUser('read', { engagementId })).api;
  expect((await timetable.get.query({ engagementId })).venue).toEqual(venue);
  await expect(timetable.saveEntry.mutate({ engagementId, ...sitting })).rejects.toMatchObject(
    refused('forbidden'),
  );
});

it('gives a candidate a calendar that names nobody else, and lets a sitting go with its last candidate', async () => {
  const { engagementId, api, read, sitting, ada, ben, ines } = await setUp();
  await api.saveEntry.mutate({ engagementId, ...sitting, candidateIds: [ada, ben] });
  const calendar = async (personId: string) =>
    (await server.owner.fetch(`/admin/files/timetable/${engagementId}/${personId}`)).text();
  expect(await calendar(ada)).toContain('SUMMARY:Role play\r\n');
  expect(await calendar(ada)).not.toMatch(/Okafor|Vogel/);
  expect(await calendar(ines.assignmentId)).toContain('Ben Okafor');

  await server.owner.api.candidates.delete.mutate({ candidateId: ben });
  expect((await read()).entries).toMatchObject([{ candidateIds: [ada] }]);
  await server.owner.api.candidates.delete.mutate({ candidateId: ada });
  expect((await read()).entries).toEqual([]);
});
