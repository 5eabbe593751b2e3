import type { ReactNode } from 'react';
import type { Engagement } from '../../lib/subjects.ts';
import { trpc } from '../../lib/trpc.ts';
import { HoldItem } from './hold-item.tsx';

export function EngagementHoldItem({ engagement }: { engagement: Engagement }): ReactNode {
  const enabled = engagement.level === 'admin';
  const { data } = trpc.privacy.legalHold.useQuery({ engagementId: engagement.id }, { enabled, gcTime: 0 });
  return data && <HoldItem {...engagement} isHeld={data.isHeld} />;
}
