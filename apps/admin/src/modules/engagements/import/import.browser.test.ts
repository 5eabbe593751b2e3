import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';
import { seedCandidate } from '../../../testing/seed.ts';

const LIST = `Teilnehmerliste Mai

Vorname;Name;E-Mail;Abteilung
Jürgen;Weiß;weiss@example.com;Einkauf
Ada;Brandt;;Lager
Łukasz;Şahin;sahin(at)example.com;Lager
Mia;Roth;roth@example.com;Vertrieb
`;

describe.skipIf(lacks('chromium'))('import dialog', () => {
  const app = useDashboard();

  it('names the remedy for a wrong encoding, previews errors by row, and imports the rest', async () => {
    const { engagementId } = await seedCandidate(app, 'Ada Brandt');
    const names = async () =>
      (await app.server.owner.api.candidates.list.query({ engagementId })).items.map(({ name }) => name);
    const page = await app.open(`/engagements/${engagementId}`);
    const choose = (buffer: Buffer) =>
      page.getByLabel('List of candidates').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await page.getByRole('button', { name: 'Import from file' }).click();
    await choose(Buffer.from(LIST, 'latin1'));
    await page.getByRole('alert').getByText('save it as “CSV UTF-8”').waitFor();

    await choose(Buffer.from(LIST));
    const first = page.getByRole('table', { name: 'Preview' }).getByRole('row').nth(1);
    expect(await first.innerText()).toMatch(/Łukasz Şahin[\s\S]*6[\s\S]*not one valid e-mail address/);
    await page.getByText('Columns not imported: Abteilung').waitFor();
    await review(page, 'import-preview');
    expect(await names()).toEqual(['Ada Brandt']);

    await confirm(page, 'Import 2 candidates');
    await page.getByRole('link', { name: 'Mia Roth' }).waitFor();
    expect(await names()).toEqual(['Ada Brandt', 'Jürgen Weiß', 'Mia Roth']);
  });
});
