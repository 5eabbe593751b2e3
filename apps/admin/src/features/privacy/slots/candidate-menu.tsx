import type { ReactNode } from 'react';
import type { SlotProps } from '../../../lib/slots.tsx';
import { ExportItem } from '../export-item.tsx';

export default function ExportCandidate({ candidate }: SlotProps['candidate-menu']): ReactNode {
  if (candidate.level !== 'admin') return null;
  return <ExportItem url={`/admin/files/candidate-data/${candidate.id}`} name={candidate.name} />;
}
