import type { Language } from '@postern/contract/common';
import { mapText, type RichText, richText } from '@postern/contract/rich-text';
import { NAME_PLACEHOLDER } from '@postern/contract/texts';
import type { Scope } from '../../../platform/db/scope.ts';

interface Scored {
  competency: string;
  score: number | null;
}

export function competencyKeyOf(competency: string): string {
  return competency.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** Returns a function that gives the text block for one of these scores. A half point takes the level below. */
export async function loadDrafts(
  { db }: Scope,
  { name, language }: { name: string; language: Language },
  scores: Scored[],
): Promise<(scored: Scored) => RichText | undefined> {
  const blocks = await db.textBlock.findMany({
    where: { language, competencyKey: { in: scores.map(({ competency }) => competencyKeyOf(competency)) } },
  });
  return ({ competency, score }) => {
    const key = competencyKeyOf(competency);
    const block = blocks.find((one) => one.competencyKey === key && one.score === Math.floor(score ?? 0));
    return block && mapText(richText.parse(block.text), (text) => text.split(NAME_PLACEHOLDER).join(name));
  };
}
