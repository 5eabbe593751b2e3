import { Paper } from '@mantine/core';
import { IconWriting } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../kit/links.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { type Candidate, useCandidate } from '../../../lib/subjects.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { WritingForm } from './writing-form.tsx';

function NoResult({ candidate: { id: candidateId, workspaceId } }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const action = (
    <ButtonLink to="/w/$workspaceId/candidates/$candidateId/consensus" params={{ workspaceId, candidateId }}>
      {t('toConsensus')}
    </ButtonLink>
  );
  return (
    <Paper withBorder radius="md">
      <Empty icon={IconWriting} title={t('noResultTitle')} description={t('noResultBody')} action={action} />
    </Paper>
  );
}

export function WritingTab(): ReactNode {
  const candidate = useCandidate();
  const ref = { candidateId: candidate.id };
  const consensus = trpc.consensus.get.useQuery(ref);
  const texts = trpc.texts.get.useQuery(ref, { gcTime: 0 });
  return (
    <Loaded query={consensus}>
      {({ plan, result }) => (
        <Loaded query={texts}>
          {(saved) =>
            plan && result && saved ? (
              <WritingForm
                key={candidate.id}
                candidate={candidate}
                plan={plan}
                result={result}
                saved={saved}
              />
            ) : (
              <NoResult candidate={candidate} />
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}
