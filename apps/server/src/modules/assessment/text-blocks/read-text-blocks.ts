import type { Page, SearchPaging } from '@postern/contract/common';
import { type TextBlock, textBlock } from '@postern/contract/texts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const MAX_SUGGESTIONS = 200;

export async function listTextBlocks({ db }: Scope, input: SearchPaging): Promise<Page<TextBlock>> {
  const { after, window } = pageQuery(input);
  const where = { ...after, ...matching(input.search, 'competency') };
  const rows = await db.textBlock.findMany({ where, ...window });
  return toPage(textBlock.array().parse(rows), input);
}

export async function getTextBlock({ db }: Scope, id: string): Promise<TextBlock> {
  return textBlock.parse(await db.textBlock.findUniqueOrThrow({ where: { id } }));
}

/** The names in the workspace's plans, to choose from. */
export async function listCompetencyNames({ db }: Scope): Promise<string[]> {
  const groups = await db.competency.groupBy({ by: 'name', orderBy: { name: 'asc' }, take: MAX_SUGGESTIONS });
  return groups.map(({ name }) => name);
}
