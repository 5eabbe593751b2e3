import type { ReactNode } from 'react';
import { useTexts as useCommonTexts } from '../../components/texts.ts';
import { errorData, failureOf } from '../../lib/failure.ts';
import { useTexts } from './texts.ts';

/** Why a form was refused. */
export function Problem({ error }: { error: unknown }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  if (!error) return null;
  function explain(): string {
    const data = errorData(error);
    if (data?.reason === 'code_wrong' || data?.reason === 'code_not_sent') return t(data.reason);
    if (data?.fields?.email) return t('badEmail');
    const failure = failureOf(error);
    if (failure.kind === 'limited') return t('wait', { count: Math.ceil(failure.retryAfterMs / 60_000) });
    return common(failure.kind === 'expired' ? 'expiredTitle' : failure.kind);
  }
  return (
    <p role="alert" className="problem">
      {explain()}
    </p>
  );
}
