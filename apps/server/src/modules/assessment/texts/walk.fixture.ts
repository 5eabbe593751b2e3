import { fromPlainText } from '@postern/contract/rich-text';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan } from '../../../testing/seed-assessment.ts';
import type { TestServer } from '../../../testing/server.ts';

/** Covers the text blocks too. */
export default async ({ owner, workspaceId }: TestServer) => {
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  await seedPlan(owner, engagementId);
  await seedConsensus(owner, candidateId);
  const text = fromPlainText('Made up.');
  // The walks seed one workspace many times.
  const competency = `Analysis ${candidateId}`;
  const block = (score: number) => ({
    workspaceId,
    competency,
    score,
    language: 'en' as const,
    text,
  });
  const create = async (score: number) => (await owner.api.textBlocks.create.mutate(block(score))).id;
  const kept = { textBlockId: await create(1) };
  return {
    inputs: {
      'texts.save': { candidateId, texts: { strengths: text } },
      'textBlocks.get': kept,
      'textBlocks.create': block(3),
      'textBlocks.update': { ...kept, text },
      'textBlocks.delete': { textBlockId: await create(2) },
    },
  };
};
