import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, loseAnswers, review, useDashboard, whenAsked } from '../../../testing/dashboard.ts';
import { seedCandidate } from '../../../testing/seed.ts';

const LIST = `Teilnehmerliste Mai

Vorname;Name;E-Mail;Kostenstelle
Jürgen;Weiß;weiss@example.com;Einkauf
Ada;Brandt;;Lager
Luka;Sahin;sahin(at)example.com;Lager
Mia;Roth;roth@example.com;Vertrieb
`;

describe.skipIf(lacks('chromium'))('import dialog', () => {
  const app = useDashboard();

  async function openImport(...known: { name: string; email?: string }[]) {
    const { api } = app.server.owner;
    const { engagementId } = await seedCandidate(app, 'Ada Brandt');
    for (const person of known) await api.candidates.create.mutate({ engagementId, ...person });
    const page = await app.open(`/engagements/${engagementId}`);
    await page.getByRole('button', { name: 'Import from file' }).click();
    const choose = (buffer: Buffer) =>
      page.getByLabel('List of candidates').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    const stored = async () =>
      (await api.candidates.list.query({ engagementId })).items.map(
        ({ name, email }) => `${name};${email ?? ''}`,
      );
    return { page, choose, stored, engagementId };
  }

  it('offers the encodings, previews errors by row, and imports the rest once though the answer is lost', async () => {
    const { page, choose, stored } = await openImport();
    await choose(Buffer.from(LIST, 'latin1'));
    await page.getByRole('alert').getByText('Choose its encoding').waitFor();
    await review(page, 'import-encoding');
    await confirm(page, 'Western European (Windows-1252)');

    const first = page.getByRole('table', { name: 'Preview' }).getByRole('row').nth(1);
    expect(await first.innerText()).toMatch(/Luka Sahin[\s\S]*6[\s\S]*not one valid e-mail address/);
    await page.getByText('Columns not imported: Kostenstelle').waitFor();
    await review(page, 'import-preview');
    expect(await stored()).toEqual(['Ada Brandt;']);

    await loseAnswers(page, /candidates.import/, 1);
    await confirm(page, 'Import 2 candidates');
    await page.getByText('2 candidates imported').waitFor();
    expect(await stored()).toEqual([
      'Ada Brandt;',
      'Jürgen Weiß;weiss@example.com',
      'Mia Roth;roth@example.com',
    ]);
  });

  it('lets the user say what each column holds', async () => {
    const { page, choose, stored } = await openImport();
    await choose(Buffer.from('1;Roth;Mia;roth@example.com\n2;Wu;Al;wu@example.com'));
    await page.getByRole('alert').getByText('Choose the columns').waitFor();
    await review(page, 'import-columns');
    await page.getByLabel('Last name').selectOption('B: Roth');
    await page.getByLabel('First name').selectOption('C: Mia');
    await page.getByLabel('E-mail address').selectOption('D: roth@example.com');
    await page.getByRole('cell', { name: 'wu@example.com' }).waitFor();
    await confirm(page, 'Import 2 candidates');
    await page.getByText('2 candidates imported').waitFor();
    expect((await stored()).slice(1)).toEqual(['Mia Roth;roth@example.com', 'Al Wu;wu@example.com']);
  });

  it('shows changes, waits for the doubtful rows, and imports only what the preview showed', async () => {
    const { page, choose, stored, engagementId } = await openImport(
      { name: 'Jan Bäker' },
      { name: 'Mia Rot', email: 'roth@example.com' },
      { name: 'Al Wu', email: 'old@example.com' },
    );
    await choose(
      Buffer.from('Name;Mail\nMia Roth;roth@example.com\nJan Bäcker;\nAl Wu;wu@example.com\nIda Neu;'),
    );
    await page.getByText('Name: Mia Rot → Mia Roth').waitFor();
    expect(await page.getByRole('button', { name: 'Import', exact: true }).isDisabled()).toBe(true);
    await review(page, 'import-doubts');
    await page.getByLabel('Who is Jan Bäcker?').selectOption('A new person');
    await page.getByLabel('Who is Al Wu?').selectOption('Same person as Al Wu (old@example.com)');
    await page.getByText('A link that they already have stops working.').waitFor();
    await whenAsked(page, 'stay', () => confirm(page, 'Cancel'));

    await app.server.owner.api.candidates.create.mutate({ engagementId, name: 'Ida Neu' });
    await confirm(page, 'Import 4 candidates');
    await page.getByRole('alert').getByText('Check the new preview').waitFor();
    expect(await stored()).toContain('Mia Rot;roth@example.com');
    await confirm(page, 'Import 3 candidates');
    await page.getByText('3 candidates imported').waitFor();
    expect((await stored()).slice(1)).toEqual([
      'Jan Bäker;',
      'Mia Roth;roth@example.com',
      'Al Wu;wu@example.com',
      'Ida Neu;',
      'Jan Bäcker;',
    ]);
  });
});
