import type { Audience } from '@postern/contract/common';
import type { Link } from '../../../generated/prisma/client.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

const LINK = defineQuery<'tokenHash', Link>(
  'link',
  ['tokenHash'],
  'SELECT * FROM "Link" WHERE "tokenHash" = asked."tokenHash"',
);

export async function findLink(
  scope: InstallationScope,
  tokenHash: string,
  audience: Audience,
): Promise<Link | undefined> {
  return (await scope.ask(LINK, { tokenHash })).find((link) => link.audience === audience);
}
