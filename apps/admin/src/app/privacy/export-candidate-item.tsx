import type { ReactNode } from 'react';
import type { Candidate } from '../../lib/subjects.ts';
import { ExportItem } from './export-item.tsx';

export function ExportCandidateItem({ candidate }: { candidate: Candidate }): ReactNode {
  if (candidate.level !== 'admin') return null;
  return <ExportItem url={`/admin/files/candidate-data/${candidate.id}`} name={candidate.name} />;
}
