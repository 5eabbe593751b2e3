import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Account = Outputs['accounts']['get'];

export interface AccountProps {
  account: Account;
}

const TONES = { active: 'good', suspended: 'warning', disabled: 'neutral' } as const;

export function useMayChange(account: Account): boolean {
  return atLeast(useWorkspace().level, 'write') && !account.erasedAt;
}

export function AccountStatus({ status, erasedAt }: Pick<Account, 'status' | 'erasedAt'>): ReactNode {
  const t = useTexts();
  return <Status tone={TONES[status]}>{t(erasedAt ? 'erased' : status)}</Status>;
}
