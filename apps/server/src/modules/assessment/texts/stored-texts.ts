import { fromPlainText, type RichText, toPlainText } from '@postern/contract/rich-text';
import { commentKey, type TextKey, type Texts } from '@postern/contract/texts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

export interface StoredTexts {
  engagementId: string;
  version: number;
  summary: string;
  companySummary: string;
  /** In the plan's order. */
  scores: { competencyId: string; competency: string; score: number | null; comment: string }[];
  formatted: Texts;
}

const STORED = defineQuery<'candidateId', StoredTexts>(
  'result-texts',
  ['candidateId'],
  `SELECT "engagementId", version, summary, "companySummary",
     ARRAY(
       SELECT json_build_object('competencyId', c.id, 'competency', c.name, 'score', s.score, 'comment', s.comment)
       FROM "AgreedScore" s, LATERAL (SELECT * FROM "Competency" WHERE id = s."competencyId" LIMIT 1) c
       WHERE s."candidateId" = asked."candidateId" ORDER BY c.position
     ) AS scores,
     coalesce((SELECT texts FROM "ResultTexts" WHERE "candidateId" = asked."candidateId"), '{}') AS formatted
   FROM "Consensus" WHERE "workspaceId" = asked."workspaceId" AND "candidateId" = asked."candidateId"`,
);

/** Nothing until a result has been saved. */
export async function findStoredTexts(scope: Scope, candidateId: string): Promise<StoredTexts | undefined> {
  return (await scope.ask(STORED, { candidateId }))[0];
}

/** The texts that `consensus.save` writes too. Their plain form decides what they say. */
function plainTextsOf({ summary, companySummary, scores }: StoredTexts): [TextKey, string][] {
  return [
    ['summary', summary],
    ['companySummary', companySummary],
    ...scores.map(({ competencyId, comment }): [TextKey, string] => [commentKey(competencyId), comment]),
  ];
}

/** What `plain` says, with the formatting of those of its paragraphs that have stayed the same. */
function reformat(plain: string, formatted: RichText): RichText {
  if (plain === toPlainText(formatted)) return formatted;
  const blocks = new Map(formatted.map((block) => [toPlainText([block]), block]));
  return fromPlainText(plain).map((block) => blocks.get(toPlainText([block])) ?? block);
}

/** The formatted texts, as plain saves have left them. */
export function stillFormatted(stored: StoredTexts): Texts {
  const plain = new Map(plainTextsOf(stored));
  return Object.fromEntries(
    Object.entries(stored.formatted).flatMap(([key, text]) => {
      const typed = plain.get(key);
      if (typed !== undefined) return [[key, reformat(typed, text)]];
      return key.startsWith(commentKey('')) ? [] : [[key, text]];
    }),
  );
}

/** Every text of the result, empty ones included. */
export function textsOf(stored: StoredTexts): Texts {
  return {
    strengths: [],
    risks: [],
    nextSteps: [],
    ...Object.fromEntries(plainTextsOf(stored).map(([key, plain]) => [key, fromPlainText(plain)])),
    ...stillFormatted(stored),
  };
}

/** After a plain save, so that no wording stays stored which its author has removed. */
export async function dropOutdatedTexts(scope: Scope, candidateId: string): Promise<void> {
  const stored = await findStoredTexts(scope, candidateId);
  if (!stored) return;
  await scope.db.resultTexts.updateMany({ where: { candidateId }, data: { texts: stillFormatted(stored) } });
}
