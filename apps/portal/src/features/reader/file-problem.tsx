import type { ReactNode } from 'react';
import { useTexts as useCommonTexts } from '../../components/texts.ts';
import { failureOf } from '../../lib/failure.ts';
import { useTexts } from './texts.ts';

export function FileProblem({ error }: { error: unknown }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { kind } = failureOf(error);
  return (
    <p role="alert" className="problem">
      {kind === 'unknown' ? t('gone') : common(kind === 'expired' ? 'expiredTitle' : kind)}
    </p>
  );
}
