import type { Account, ListAccountsInput } from '@postern/contract/accounts';
import type { Page } from '@postern/contract/common';
import { syncWhere } from '../../../platform/db/outside-ids.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { searchFilter } from './search-terms.ts';

export async function listAccounts({ db }: Scope, input: ListAccountsInput): Promise<Page<Account>> {
  const { search, status } = input;
  const { after, window } = pageQuery(input, 'desc');
  const accounts = await db.account.findMany({
    where: { ...after, ...syncWhere(input), status, ...(search ? searchFilter(search) : {}) },
    omit: { searchTerms: true, passwordHash: true },
    ...window,
  });
  return toPage(accounts, input);
}
