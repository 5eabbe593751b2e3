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
    const base64 = Buffer.from(['Name;E-Mail', ...lines].join('\n')).toString('base64');
    return api.candidates.import.mutate({ engagementId, fileName: 'list.csv', base64, ...options });
  };
  const verdicts = async (lines: string[]) =>
    (await send(lines, { dryRun: true })).rows.map(({ status, problem }) => problem ?? status);
  const stored = async () =>
    (await server.prisma.candidate.findMany({ where: { engagementId }, orderBy: { id: 'asc' } })).map(
      ({ name, email }) => `${name};${email ?? ''}`,
    );
  return { send, verdicts, stored };
}

it('makes no duplicates when a file is sent again, or several times at once', async () => {
  const { send, stored } = await engagement();
  const lines = ['Ada Brandt;ada@example.com', 'Ben Okafor;'];
  const results = await Promise.all(Array.from({ length: 6 }, () => send(lines)));
  expect(results.map(({ created }) => created).sort()).toEqual([0, 0, 0, 0, 0, 2]);
  expect(await send(['A. Brandt;ADA@example.com', 'OKAFOR, Ben;'])).toMatchObject({ created: 0, skipped: 2 });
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

it('imports 5,000 rows in their order', async () => {
  const { send, stored } = await engagement();
  const lines = Array.from({ length: 5000 }, (_, at) => `Person ${at};p${at}@example.com`);
  await send(lines);
  expect((await stored()).slice(1)).toEqual(lines);
});
