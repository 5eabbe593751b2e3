import { loadHighs } from './load-highs.ts';
import type { Problem } from './problem.ts';
import { type Proposal, propose } from './propose.ts';

const highs = loadHighs();

export async function solve({
  problem,
  progress,
}: {
  problem: Problem;
  progress: Int32Array;
}): Promise<Proposal> {
  return propose(await highs, problem, (percent) => Atomics.store(progress, 0, percent));
}
