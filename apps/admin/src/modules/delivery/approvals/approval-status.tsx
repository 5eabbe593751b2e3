import type { ReactNode } from 'react';
import { Status, type Tone } from '../../../kit/status.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Approval = NonNullable<Outputs['approvals']['get']['approval']>;

/** Where one report stands with the workspace's rule. */
export interface Review {
  isRequired: boolean;
  approval: Approval | null;
}

const TONES: Record<Approval['status'], Tone> = {
  waiting: 'info',
  approved: 'good',
  returned: 'bad',
  outdated: 'warning',
};

/** Decides only what is offered. */
export function mayRelease(review: Review | undefined): boolean {
  return !review?.isRequired || review.approval?.status === 'approved';
}

export function ApprovalStatus({ approval }: { approval: Approval | null }): ReactNode {
  const t = useTexts();
  if (!approval) return <Status>{t('unasked')}</Status>;
  const { status, reviewer } = approval;
  return <Status tone={TONES[status]}>{t(status, { name: reviewer?.name ?? t('former') })}</Status>;
}
