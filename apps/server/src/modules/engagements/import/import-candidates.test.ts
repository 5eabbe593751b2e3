import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

/** An engagement that has Mara Example, without an address. */
async function engagement() {
  const { api } = server.owner;
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  const send = (lines: string[], options = {}) => {
    const base64 = Buffer.from(['Name;E-Mail;Sprache', ...lines].join('\n')).toString('base64');
    return api.candidates.import.mutate({ engagementId, fileName: 'list.csv', base64, ...options });
  };
  const verdicts = async (lines: string[]) =>
    (await send(lines, { dryRun: true })).rows.map(({ status, problem }) => problem ?? status);
  const stored = async () =>
    (await server.prisma.candidate.findMany({ where: { engagementId }, orderBy: { id: 'asc' } })).map(
      ({ name, email }) => `${name};${email ?? ''}`,
    );
  return { send, verdicts, stored, engagementId };
}

it('makes no duplicates when a file is sent again, or several times at once', async () => {
  const { send, stored } = await engagement();
  const lines = ['Ada Brandt;ada@example.com', 'Ben Okafor;'];
  const results = await Promise.all(Array.from({ length: 6 }, () => send(lines)));
  expect(results.map(({ created }) => created).sort()).toEqual([0, 0, 0, 0, 0, 2]);
  expect(await send(['BRANDT, Ada;ADA@example.com', 'OKAFOR, Ben;'])).toMatchObject({
    created: 0,
    skipped: 2,
  });
  expect(await stored()).toEqual(['Mara Example;', ...lines]);
});

it('changes nothing in a dry run or when a row has an error, unless told to leave that row out', async () => {
  const { send, stored } = await engagement();
  const lines = ['Mara Example;mara@example.com', 'Ada Brandt;', 'Ben Okafor;ben@'];
  expect(await send(lines, { dryRun: true })).toMatchObject({ created: 1, updated: 1, errors: 1 });
  expect(await refusal(send(lines))).toMatchObject({
    httpStatus: 400,
    details: { errors: [{ row: 4, problem: 'email_invalid' }] },
  });
  expect(await stored()).toEqual(['Mara Example;']);
  await send(lines, { skipErrors: true });
  expect(await stored()).toEqual(lines.slice(0, 2));
});

it('fills position and department, by which only those who may read the candidate find them', async () => {
  const { engagementId } = await engagement();
  const { owner, workspaceId } = server;
  const base64 = Buffer.from('Name;Funktion;Abteilung\nAda Brandt;Disponentin;Nachtfracht').toString(
    'base64',
  );
  await owner.api.candidates.import.mutate({ engagementId, fileName: 'list.csv', base64 });
  const search = { workspaceId, search: 'nachtfr' };
  expect((await owner.api.candidates.search.query(search)).items).toMatchObject([
    { name: 'Ada Brandt', position: 'Disponentin', department: 'Nachtfracht' },
  ]);
  const outsider = await server.addUser('read', { engagementId: (await engagement()).engagementId });
  expect((await outsider.api.candidates.search.query(search)).items).toEqual([]);
});

it('tells namesakes apart by address, and does not guess where it cannot', async () => {
  const { send, verdicts } = await engagement();
  expect(
    await verdicts(['Jo Li;', 'Jo Li;a@example.com', 'Jo Li;b@example.com', 'jo li;a@example.com']),
  ).toEqual(['repeated', 'new', 'new', 'repeated']);
  expect(await verdicts(['Jo Li;hr@example.com', 'Al Wu;hr@example.com'])).toEqual([
    'email_shared',
    'email_shared',
  ]);
  expect(await verdicts(['Mara Example;a@example.com', 'Mara Example;b@example.com'])).toEqual([
    'email_differs',
    'email_differs',
  ]);
  expect(await verdicts(["Ann O'Neill-Wu;", 'Ann O’Neill–Wu;'])).toEqual(['new', 'repeated']);
  await send(['Jo Li;a@example.com']);
  expect(await verdicts(['Jo Li;b@example.com'])).toEqual(['email_differs']);
  expect(await verdicts(['Jo Li;b@example.com', 'Jo Li;a@example.com'])).toEqual(['new', 'existing']);
});

it('applies a corrected name or language, and clears nothing', async () => {
  const { send, stored } = await engagement();
  await send(['Ada Brant;ada@example.com;de', 'Ben Mcdonald;ben@example.com;de']);
  expect((await send(['Ada Brandt;ada@example.com;en', 'Ben McDonald;;'])).rows).toMatchObject([
    { status: 'updated', changes: ['name', 'language'], before: { name: 'Ada Brant', language: 'de' } },
    { status: 'updated', changes: ['name'] },
  ]);
  expect((await stored()).slice(1)).toEqual(['Ada Brandt;ada@example.com', 'Ben McDonald;ben@example.com']);
});

it.each([
  ['Jan Bäker;', 'Jan Bäcker;', 'new'],
  ['Jan Bäcker;', 'Baecker Jan;', 'new'],
  ['Jan Bäcker;', 'Dr. Jan Bäcker;jan@example.com', 'new'],
  ['Jan Bäcker;jam@example.com', 'Jan Bäcker;jan@example.com', 'error'],
  ['Jan Bäcker;hr@example.com', 'Ida Roth;hr@example.com', 'existing'],
])('lets the user say whether %j is the person of the row %j', async (known, line, undecided) => {
  for (const choice of ['same', 'new', 'skip']) {
    const { send, stored } = await engagement();
    await send([known]);
    const [row] = (await send([line], { dryRun: true })).rows;
    expect(row).toMatchObject({ status: undecided, maybe: [{ name: known.split(';')[0] }] });
    await send([line], {
      decisions: { 2: choice === 'same' ? { candidateId: row!.maybe![0]!.id } : choice },
    });
    expect((await stored()).slice(1)).toEqual({ same: [line], new: [known, line], skip: [known] }[choice]);
  }
});

it('raises no doubt about people who are plainly others, or are both in the file', async () => {
  const { send } = await engagement();
  await send(['Person 1;', 'Al Wu;', 'Jan Meier;']);
  const { rows } = await send(['Person 2;', 'Al Xu;', 'Jan Meier;', 'Jan Maier;', 'Ben Example;'], {
    dryRun: true,
  });
  expect(rows.filter(({ maybe }) => maybe)).toEqual([]);
});

it('ends the link of a corrected address, and takes nobody for two rows or from elsewhere', async () => {
  const { send } = await engagement();
  await send(['Jo Li;old@example.com']);
  const lines = ['Jo Li;a@example.com', 'Jo Li;b@example.com'];
  const same = { candidateId: (await send(lines, { dryRun: true })).rows[0]!.maybe![0]!.id };
  const link = await server.owner.api.links.issue.mutate({
    audience: 'candidate',
    targetId: same.candidateId,
  });
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  for (const wrong of [same, { candidateId }])
    expect(await refusal(send(lines, { decisions: { 2: same, 3: wrong } }))).toMatchObject({
      httpStatus: 409,
    });
  expect(await send(lines, { decisions: { 2: same, 3: 'new' } })).toMatchObject({ created: 1, updated: 1 });
  expect(await refusal(server.holderOf(link.url).api.candidate.report.query())).toMatchObject({
    httpStatus: 404,
  });
});

it('does only what its preview showed', async () => {
  const { send, stored, engagementId } = await engagement();
  const lines = ['Ada Brandt;ada@example.com'];
  const { previewKey } = await send(lines, { dryRun: true });
  await server.owner.api.candidates.create.mutate({ engagementId, name: 'Ada Brandt' });
  expect(await refusal(send(lines, { previewKey }))).toMatchObject({
    httpStatus: 409,
    reason: 'import_outdated',
  });
  expect(await stored()).toEqual(['Mara Example;', 'Ada Brandt;']);
  await send(lines, { previewKey: (await send(lines, { dryRun: true })).previewKey });
  expect(await stored()).toEqual(['Mara Example;', ...lines]);
});

it('imports 5,000 rows in their order', async () => {
  const { send, stored } = await engagement();
  const lines = Array.from({ length: 5000 }, (_, at) => `Person ${at};p${at}@example.com`);
  await send(lines);
  expect((await stored()).slice(1)).toEqual(lines);
});
