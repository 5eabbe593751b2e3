import type { ReactNode } from 'react';
import { errorData } from '../../lib/failure.ts';
import { useProblemTexts } from './problem-texts.ts';

const EXPLAINED = [
  'wrong_uid_or_password',
  'account_closed',
  'sign_in_blocked',
  'reset_link_invalid',
  'password_common',
  'wrong_password',
  'period_reversed',
  'nothing_released',
  'dossier_too_large',
  'preview_outdated',
  'document_failed',
  'insufficient_credits',
  'not_found',
  'invalid_input',
  'rate_limited',
  'maintenance',
] as const;

export function Problem({ error }: { error: unknown }): ReactNode {
  const t = useProblemTexts();
  if (!error) return null;
  const data = errorData(error);
  const key = data ? (EXPLAINED.find((reason) => reason === data.reason) ?? 'failed') : 'offline';
  return (
    <p role="alert" className="problem">
      {t(key, { seconds: Math.ceil((data?.retryAfterMs ?? 0) / 1000) })}
    </p>
  );
}
