import type { Customer } from '@postern/contract/customers';
import { maskUid } from '@postern/contract/uid';
import type { Scope } from '../../../platform/db/scope.ts';
import { readPortalLook } from '../../delivery/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import { listReleases } from '../shop/compile-dossier.ts';
import { getShopSettings } from '../shop/shop-settings.ts';

export async function describeCustomer(scope: Scope, uid: string): Promise<Customer> {
  const { name, balance } = await scope.db.account.findUniqueOrThrow({ where: { uid } });
  const workspace = await getWorkspace(scope);
  const days = (await listReleases(scope, uid, workspace.timeZone)).map(({ releasedOn }) => releasedOn);
  const [from, to] = [days.at(0), days.at(-1)];
  return {
    maskedUid: maskUid(uid),
    name,
    balance,
    workspace,
    ...(await readPortalLook(scope)),
    shop: await getShopSettings(scope),
    released: from && to ? { from, to } : null,
  };
}
