import { toPlainText } from '@postern/contract/rich-text';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 80">';
const LOGO = `${SVG}<circle cx="34" cy="40" r="30" fill="#7a2e3b"/><text x="76" y="54" font-size="32">Made-up Co</text></svg>`;
const SIGNATURE = `${SVG}<path d="M9 60C70 0 60 0 45 65C70 20 80 70 100 45S125 65 145 45S180 60 290 35" fill="none" stroke="navy" stroke-width="3"/></svg>`;

describe.skipIf(lacks('chromium'))('the firm’s look', () => {
  const app = useDashboard();

  it('is set beside its preview, and saved together with a colleague’s change', async () => {
    const { owner, workspaceId } = app.server;
    const page = await app.open('/settings/logo');
    const upload = (field: string, mimeType: string, text: string) =>
      page
        .getByRole('group', { name: field })
        .locator('input[type=file]')
        .setInputFiles({ name: 'picture', mimeType, buffer: Buffer.from(text) });
    const cover = () => page.getByRole('img', { name: 'Page 1' }).getAttribute('src');
    async function writeMethod(text: string) {
      await page.getByRole('textbox', { name: 'Method' }).press('Control+a');
      await page.keyboard.insertText(text);
    }
    const save = () => page.getByRole('button', { name: 'Save', exact: true }).click();

    await upload('Logo', 'image/png', 'not a picture');
    await page.getByText('This file is not an image').waitFor();
    await upload('Logo', 'image/svg+xml', LOGO);
    expect(await page.getByRole('img', { name: 'Logo' }).getAttribute('src')).toMatch(/^data:image\/png/);

    const before = await cover();
    await page.getByRole('textbox', { name: 'Colour' }).fill('#ffe066');
    await page.getByText('Too light for text').waitFor();
    await page.getByRole('textbox', { name: 'Colour' }).fill('7A2E3B');
    await page.getByLabel('Signed by').fill('Dr. Ida Example');
    await page.getByLabel('Their role').fill('Partner');
    await upload('Signature', 'image/svg+xml', SIGNATURE);
    await page.getByRole('img', { name: 'Signature' }).waitFor();
    await page.locator('[aria-label=Preview][aria-busy=false]').waitFor();
    expect(await cover()).not.toBe(before);
    await review(page, 'look');

    await page.getByRole('tab', { name: 'Candidate’s report' }).click();
    await page.getByRole('checkbox', { name: 'Scale and competencies' }).uncheck();
    await page.getByRole('button', { name: 'Move up: Next steps' }).click();
    await page.keyboard.press('Enter');
    await page.getByRole('tabpanel').getByText('Deutsch').click();
    await writeMethod('x'.repeat(6001));
    await page.getByRole('tab', { name: 'Design' }).click();
    await save();
    await page.getByRole('button', { name: 'Show the field to correct' }).click();
    await page.getByText('Shorten it to 6,000.').waitFor();
    await writeMethod('Vier Übungen an einem Tag.');
    await page.locator('[aria-label=Preview][aria-busy=false]').waitFor();
    await review(page, 'look-sections');

    await owner.api.look.save.mutate({ workspaceId, footer: 'Made-up Co, Berlin' });
    await save();
    await page.getByText('Saved', { exact: true }).waitFor();
    const saved = await owner.api.look.get.query({ workspaceId });
    expect(saved).toMatchObject({
      colour: '#7a2e3b',
      footer: 'Made-up Co, Berlin',
      signerName: 'Dr. Ida Example',
      signatureImage: expect.any(String),
      candidateSections: [
        'introduction',
        'profile',
        'nextSteps',
        'summary',
        'strengths',
        'comments',
        'method',
        'closing',
      ],
    });
    expect(toPlainText(saved.candidateTexts.method.de)).toBe('Vier Übungen an einem Tag.');
    expect(toPlainText(saved.candidateTexts.method.en)).toMatch(/^Your scores/);

    await page.getByRole('tab', { name: 'Design' }).click();
    await page.getByRole('group', { name: 'Logo' }).getByRole('button', { name: 'Remove' }).click();
    await confirm(page, 'Remove');
    await page.getByRole('button', { name: 'Upload logo' }).waitFor();
  });
});
