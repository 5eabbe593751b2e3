import type { ReactNode } from 'react';
import type { SlotProps } from '../../../lib/slots.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { HoldItem } from '../hold-item.tsx';

export default function LegalHold({ engagement }: SlotProps['engagement-menu']): ReactNode {
  const enabled = engagement.level === 'admin';
  const { data } = trpc.privacy.legalHold.useQuery({ engagementId: engagement.id }, { enabled, gcTime: 0 });
  return data && <HoldItem {...engagement} isHeld={data.isHeld} />;
}
