import type { ReactNode } from 'react';
import { Slot } from '../../lib/slots.tsx';
import { useCandidate } from '../../lib/subjects.ts';

export function CandidateDelivery(): ReactNode {
  return <Slot name="candidate-sections" props={{ candidate: useCandidate() }} />;
}
