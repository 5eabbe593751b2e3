import type { ReactNode } from 'react';
import { Loaded } from '../../../kit/states.tsx';
import { atLeast } from '../../../lib/session.ts';
import { useCandidate } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { ReportSection } from './report-section.tsx';
import { isRendering, pollIf } from './report-status.tsx';
import { useTexts } from './texts.ts';

export function CandidateReportTab(): ReactNode {
  const t = useTexts();
  const { id, level } = useCandidate();
  const query = trpc.reports.ofCandidate.useQuery(
    { candidateId: id },
    { refetchInterval: ({ state }) => pollIf(state.data && isRendering(state.data)) },
  );
  return (
    <Loaded query={query}>
      {(report) => (
        <ReportSection report={report} canWrite={atLeast(level, 'write')} description={t('candidateLead')} />
      )}
    </Loaded>
  );
}
