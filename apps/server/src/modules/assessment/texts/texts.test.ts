import { fromPlainText, type RichText, toPlainText } from '@postern/contract/rich-text';
import { commentKey } from '@postern/contract/texts';
import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan } from '../../../testing/seed-assessment.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

const FORMATTED: RichText = [
  { type: 'heading', spans: [{ text: 'In short' }] },
  { type: 'paragraph', spans: [{ text: 'Regretted wording', bold: true }] },
  { type: 'list', ordered: false, items: [{ spans: [{ text: 'Calm', italic: true }] }] },
];

async function agreed(summary?: string, name?: string) {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId, name);
  const plan = await seedPlan(owner, engagementId);
  await seedConsensus(owner, candidateId, [4, 3, 'not_observed'], summary);
  return {
    candidateId,
    engagementId,
    competencyIds: plan.competencies.map(({ id }) => id),
    open: async () => (await owner.api.texts.get.query({ candidateId }))!,
    plain: async () => (await owner.api.consensus.get.query({ candidateId })).result!.summary,
  };
}

it('keeps a plain text as it was typed, also when another is written', async () => {
  const typed = '**Stärken**\n- klar\n  # ruhig <b>\n\n\n1. _offen_ ';
  const { candidateId, open, plain } = await agreed(typed);
  await server.owner.api.texts.save.mutate({ candidateId, texts: { strengths: FORMATTED } });
  expect(await plain()).toBe(typed);
  expect((await open()).texts).toMatchObject({
    strengths: FORMATTED,
    summary: [
      { type: 'paragraph', spans: [{ text: '**Stärken**\n- klar\n  # ruhig <b>' }] },
      { type: 'paragraph', spans: [{ text: '1. _offen_ ' }] },
    ],
  });
});

it('gives programs the plain form, and a plain save unformats only what it changes', async () => {
  const { candidateId, open, plain } = await agreed();
  await server.owner.api.texts.save.mutate({ candidateId, texts: { summary: FORMATTED } });
  expect(await plain()).toBe('In short\n\nRegretted wording\n\n- Calm');

  await seedConsensus(server.owner, candidateId, [4, 3, 2], 'In short\n\nKinder\n\n- Calm');
  expect((await open()).texts.summary).toEqual([FORMATTED[0], ...fromPlainText('Kinder'), FORMATTED[2]]);
  const rows = await server.prisma.resultTexts.findMany({ where: { candidateId } });
  expect(JSON.stringify(rows)).not.toContain('Regretted');
});

it('refuses an old version, too long a text and a foreign competency, and changes nothing', async () => {
  const [own, other] = [await agreed(), await agreed()];
  const before = await own.open();
  const save = (input: object) =>
    refusal(
      server.owner.api.texts.save.mutate({
        candidateId: own.candidateId,
        texts: { risks: FORMATTED },
        ...input,
      }),
    );
  expect(await save({ version: before.version - 1 })).toMatchObject({ reason: 'stale_version' });
  expect(
    await save({ comments: { [own.competencyIds[0]!]: fromPlainText('x'.repeat(2001)) } }),
  ).toMatchObject({ reason: 'invalid_input' });
  expect(await save({ texts: { risks: [{ type: 'html', spans: [{ text: 'x' }] }] } })).toMatchObject({
    reason: 'invalid_input',
  });
  expect(await save({ comments: { [other.competencyIds[0]!]: FORMATTED } })).toMatchObject({
    reason: 'result_not_saved',
  });
  expect(await own.open()).toEqual(before);
});

it('hides the texts from a colleague who still has to rate', async () => {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  await seedPlan(owner, engagementId);
  await owner.api.ratings.abstain.mutate({ subjectType: 'candidate', subjectId: candidateId });
  await owner.api.consensus.save.mutate({
    candidateId,
    version: 0,
    summary: 'Early',
    scores: [],
    agree: false,
  });
  const { api } = await server.addUser('write');
  expect(await api.texts.get.query({ candidateId })).toBeNull();
  expect(await refusal(api.texts.save.mutate({ candidateId, texts: { risks: FORMATTED } }))).toMatchObject({
    reason: 'ratings_hidden',
  });
});

it('drafts from the block for the competency, score and language, with the name as text', async () => {
  const { owner, workspaceId } = server;
  const block = (score: number, language: 'en' | 'de', text: RichText) =>
    owner.api.textBlocks.create.mutate({ workspaceId, competency: 'analysis', score, language, text });
  await block(3, 'en', fromPlainText('Another score'));
  await block(4, 'de', fromPlainText('Andere Sprache'));
  await block(4, 'en', [
    { type: 'paragraph', spans: [{ text: '{name}', bold: true }, { text: ' sees it. {Name}!' }] },
  ]);
  expect(await refusal(block(4, 'en', FORMATTED))).toMatchObject({ reason: 'text_block_exists' });

  const { open, competencyIds } = await agreed('', 'Ada $& *Example*');
  const { drafts, texts } = await open();
  const key = commentKey(competencyIds[0]!);
  expect(Object.keys(drafts)).toEqual([key]);
  expect(toPlainText(drafts[key]!)).toBe('Ada $& *Example* sees it. Ada $& *Example*!');
  expect(texts[key]).toEqual([]);
});
