import type { Page, SearchPaging } from '@postern/contract/common';
import type { User } from '@postern/contract/installation';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export async function listUsers({ db }: InstallationScope, input: SearchPaging): Promise<Page<User>> {
  const { after, window } = pageQuery(input);
  const users = await db.user.findMany({
    where: { kind: 'staff', isStandIn: false, ...after, ...matching(input.search, 'name', 'email') },
    include: { authenticator: { select: { id: true } }, _count: { select: { passkeys: true } } },
    ...window,
  });
  return toPage(
    users.map((user) => ({
      ...user,
      disabled: user.disabledAt !== null,
      hasSecondFactor: user.authenticator !== null || user._count.passkeys > 0,
    })),
    input,
  );
}
