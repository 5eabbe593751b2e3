import { fromPlainText, toPlainText } from '@postern/contract/rich-text';
import { seedCandidate } from '@postern/server/testing/seed';
import { PLAN_INPUT, seedConsensus } from '@postern/server/testing/seed-assessment';
import type { Locator } from '@postern/testkit/browser';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it } from 'vitest';
import { DESKTOP_WORD, WEB_WORD } from '../../../kit/rich-text/word.fixture.ts';
import { confirm, review, useDashboard } from '../../../testing/dashboard.ts';

const TYPED = '**Mara**, you gave the group direction without taking it over.';
const EVIDENCE = [
  'Found the error in the sales figures within five minutes, and said what follows from it.',
  'Presented three options and a clear choice. Lost the board once, in the details.',
  'Let the employee finish, then summed up his view before giving her own.',
  'Named the problem early, but ended without an agreement on who does what.',
];

function paste(field: Locator, type: string, content: string): Promise<void> {
  return field.evaluate(
    (element, data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData(data.type, data.content);
      element.focus();
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    { type, content },
  );
}

describe.skipIf(lacks('chromium'))('writing', () => {
  const app = useDashboard();

  async function seed() {
    const { owner, workspaceId } = app.server;
    const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
    const competencies = PLAN_INPUT.competencies.map((one, at) => ({ ...one, target: at === 2 ? 4 : 3 }));
    await owner.api.plan.save.mutate({ ...PLAN_INPUT, engagementId, competencies });
    const { plan } = await owner.api.ratings.mine.query({ candidateId });
    for (const [at, { id: cellId }] of plan!.cells.entries()) {
      await owner.api.ratings.save.mutate({
        candidateId,
        cellId,
        score: [4, 3, 4, 3][at]!,
        evidence: EVIDENCE[at]!,
        version: 0,
      });
    }
    await owner.api.ratings.submit.mutate({ candidateId, restNotObserved: true });
    await seedConsensus(owner, candidateId, [4, 4, 3], TYPED);
    return { engagementId, candidateId };
  }

  it('drafts from a text block, formats, pastes from Word and merges with a colleague', async () => {
    const { api } = app.server.owner;
    const { candidateId } = await seed();
    const page = await app.open('/settings/text-blocks');
    const field = (name: string) => page.getByRole('textbox', { name, exact: true });
    await page.getByRole('button', { name: 'Add text block' }).click();
    await page.getByRole('dialog').getByLabel('Competency').first().fill('Analysis');
    await page.getByRole('dialog').getByLabel('Score').selectOption('4');
    await field('Text').fill('{name} quickly finds what matters, and tests it against the figures.');
    await confirm(page, 'Save');
    await page.getByRole('row', { name: 'Analysis 4 English' }).waitFor();

    await page.goto(page.url().replace('settings/text-blocks', `candidates/${candidateId}/texts`));
    await page.getByRole('button', { name: 'Draft 1 text from text blocks' }).click();
    await field('Analysis').getByText('Mara Example quickly finds').waitFor();
    await field('Leadership').click();
    await page.getByText(EVIDENCE[3]!).waitFor();
    await page.keyboard.type('Names problems early. ');
    await page.getByRole('toolbar', { name: 'Leadership' }).getByRole('button', { name: 'Bold' }).click();
    await page.keyboard.type('Agreements stay vague.');
    await paste(field('Communication'), 'text/plain', '\uf0b7\tListens to the end\r\n\uf0b7\tSums up fairly');
    await paste(field('Strengths'), 'text/html', DESKTOP_WORD);
    await paste(field('Next steps'), 'text/html', WEB_WORD);
    await field('Summary').click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type(' *Well* done.');

    await api.texts.save.mutate({
      candidateId,
      texts: { risks: fromPlainText('May avoid a hard decision.') },
    });
    await page.keyboard.press('Control+s');
    await field('Risks').getByText('May avoid').waitFor();
    await page.getByRole('link', { name: 'Candidate’s report' }).waitFor();

    const { texts } = (await api.texts.get.query({ candidateId }))!;
    const line = (text: string) => ({ spans: [{ text }] });
    expect(texts.strengths).toEqual([
      { type: 'heading', ...line('In the exercises') },
      {
        type: 'paragraph',
        spans: [
          { text: 'Calm', bold: true },
          { text: ' under ' },
          { text: 'pressure', italic: true },
          { text: ', and well prepared.' },
        ],
      },
      {
        type: 'list',
        ordered: false,
        items: [
          {
            ...line('Asks before she judges'),
            sublist: { ordered: false, items: [line('Also in a conflict')] },
          },
          { ...line('Keeps to the facts'), sublist: { ordered: false, items: [line('Figures → choice')] } },
        ],
      },
      { type: 'list', ordered: true, items: [line('Listens'), line('Decides')] },
    ]);
    expect(texts.nextSteps![0]!.type).toBe('heading');
    expect(toPlainText(texts.nextSteps!)).toBe(
      'This year\n\n- Lead a project\n  - With a mentor\n- Ask for feedback',
    );
    expect(texts.summary).toEqual(fromPlainText(`${TYPED} *Well* done.`));
    expect(JSON.stringify(texts)).toContain('{"text":"Agreements stay vague.","bold":true}');
    expect(Object.values(texts).map(toPlainText)).toContain('- Listens to the end\n- Sums up fairly');

    await page.reload();
    await field('Communication').click();
    await review(page, 'editor');
    await paste(field('Summary for the company'), 'text/plain', 'word '.repeat(4001));
    await page.getByText('Shorten it to 20,000.').waitFor();
  });

  it('has a colleague return and then approve a report before it goes out', async () => {
    const { owner } = app.server;
    const { engagementId, candidateId } = await seed();
    const colleague = await app.server.addUser('write');
    const author = await app.open('/settings/approval');
    await author.getByRole('switch').click();
    await author.getByText('Saved').waitFor();
    await author.goto(author.url().replace('settings/approval', `engagements/${engagementId}/reports`));
    await author.getByRole('button', { name: 'Ask for approval of all' }).click();
    await confirm(author, 'Ask for approval');
    await author.getByRole('row', { name: /Mara Example Waiting for/ }).waitFor();
    expect(await author.getByRole('button', { name: /^Release/ }).count()).toBe(0);

    const reviewer = await app.open('/overview', { cookie: colleague.cookie });
    const waiting = reviewer.getByRole('row', { name: /2 reports to approve.*You/ });
    await waiting.waitFor();
    await review(reviewer, 'approvals-waiting');
    await waiting.getByRole('link', { name: 'Mara Example' }).click();
    await reviewer.getByRole('button', { name: 'Return' }).click();
    await reviewer.getByLabel('What should change?').fill('Please drop the asterisks.');
    await confirm(reviewer, 'Return');
    await reviewer.getByRole('blockquote').getByText('Please drop the asterisks.').waitFor();
    await review(reviewer, 'approval');

    await owner.api.texts.save.mutate({ candidateId, texts: { summary: fromPlainText('Well done.') } });
    await owner.api.approvals.request.mutate({
      audience: 'candidate',
      targetId: candidateId,
      reviewerId: colleague.id,
    });
    await reviewer.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await reviewer.getByText('This is a newer version').waitFor();
    expect(await reviewer.getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true);
    const opening = reviewer.context().waitForEvent('page');
    await reviewer.getByRole('link', { name: 'Read this version' }).click();
    await (await opening).getByText('Well done.').waitFor();
    await reviewer.getByRole('button', { name: 'Approve' }).click();
    await confirm(reviewer, 'Approve');
    await reviewer.getByText('approved this version').waitFor();

    await author.reload();
    await author.getByRole('button', { name: 'Release all' }).click();
    await author.getByText('1 report has no approval yet').waitFor();
    await confirm(author, 'Release');
    await author.getByRole('row', { name: 'Mara Example Released' }).waitFor();
  });

  it('rewords a mail beside its preview', async () => {
    const page = await app.open('/settings/mails', { locale: 'de-DE' });
    await page.getByRole('button', { name: 'Ihr Bericht von {firm}', exact: true }).click();
    await page.getByLabel('Anrede').fill('Hallo {nmae}');
    await page.getByText('{nmae} ist kein Platzhalter').waitFor();
    await page.getByLabel('Anrede').fill('Hallo ');
    await confirm(page, 'Empfänger:in');
    await page.keyboard.type('!');
    await page.getByText('Hallo Erika Mustermann!').waitFor();
    await review(page, 'mail-wording');
    await confirm(page, 'Speichern');
    await page.getByText('Ihr Wortlaut').waitFor();
  });
});
