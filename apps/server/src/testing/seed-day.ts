import { tokenOf } from './clients.ts';
import { seedCandidate } from './seed.ts';
import { PLAN_INPUT } from './seed-assessment.ts';
import type { TestServer } from './server.ts';

const VENUE = {
  days: [{ date: '2027-03-01', start: '09:00', end: '17:00', breaks: [] }],
  rooms: [{ id: 'harbour', name: 'Harbour room', fitsGroup: true }],
  preparationRoom: '',
  changeoverMinutes: 0,
};

/**
 * A made-up centre with half points. By its timetable, Ines sees Ada and Ben in the case study and Ada in
 * the role play, and Omar sees Ben in the role play and Cleo in the case study.
 */
export async function seedDay(server: TestServer, { withTimetable = true } = {}) {
  const { owner, workspaceId, prisma } = server;
  const { engagementId, candidateId: ada } = await seedCandidate(owner, workspaceId);
  await owner.api.candidates.update.mutate({ candidateId: ada, name: 'Ada Brandt' });
  const add = async (name: string) => (await owner.api.candidates.create.mutate({ engagementId, name })).id;
  const [ben, cleo] = [await add('Ben Okafor'), await add('Cleo Marsh')];
  const indicators = [{ text: 'Checks the figures' }, { text: 'Weighs the options' }];
  await owner.api.plan.save.mutate({
    ...PLAN_INPUT,
    engagementId,
    step: 0.5,
    exercises: [
      { name: 'Case study', kind: 'group', minutes: 45, instructions: 'Do not help with the figures.' },
      { name: 'Role play' },
      { name: 'In-tray', kind: 'unobserved' },
    ],
    competencies: PLAN_INPUT.competencies.map((one, at) =>
      at ? one : { ...one, ratedIn: [0, 2], indicators },
    ),
  });
  const plan = (await owner.api.plan.get.query({ engagementId }))!;
  const [caseStudy, rolePlay, inTray] = plan.exercises.map(({ id }) => id) as [string, string, string];

  async function assign(name: string) {
    const user = await server.addUser(null, {}, name);
    const { id, url } = await owner.api.assessors.invite.mutate({
      engagementId,
      email: user.email,
      until: '2099-01-01',
    });
    await user.api.join.accept.mutate({ token: tokenOf(url) });
    return { ...user, assignmentId: id };
  }
  const [ines, omar] = [await assign('Ines Vogel'), await assign('Omar Lind')];

  const place = { workspaceId, engagementId };
  async function sit(
    time: string,
    exerciseId: string,
    { assignmentId }: typeof ines,
    ...candidateIds: string[]
  ) {
    const entry = await prisma.timetableEntry.create({
      data: { ...place, exerciseId, start: `2027-03-01T${time}`, roomId: 'harbour' },
    });
    const link = { ...place, entryId: entry.id };
    await prisma.timetableSeat.createMany({
      data: candidateIds.map((candidateId) => ({ ...link, candidateId })),
    });
    await prisma.timetableObserver.create({ data: { ...link, assignmentId } });
  }
  if (withTimetable) {
    await prisma.timetable.create({ data: { ...place, venue: VENUE, version: 1 } });
    await sit('09:00', caseStudy, ines, ada, ben);
    await sit('10:00', rolePlay, ines, ada);
    await sit('11:00', rolePlay, omar, ben);
    await sit('12:00', caseStudy, omar, cleo);
  }
  const cellIn = (exerciseId: string) => plan.cells.find((cell) => cell.exerciseId === exerciseId)!.id;
  return { engagementId, plan, ada, ben, cleo, ines, omar, caseStudy, rolePlay, inTray, cellIn, sit };
}
