import { Menu, Text } from '@mantine/core';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../kit/data-table.tsx';
import { openDialog } from '../../kit/dialog.tsx';
import { TextLink } from '../../kit/links.tsx';
import { PageHeader } from '../../kit/page.tsx';
import { RouteTabs } from '../../kit/route-tabs.tsx';
import { Loaded, NotFound } from '../../kit/states.tsx';
import { atLeast } from '../../lib/session.ts';
import type { Candidate } from '../../lib/subjects.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc } from '../../lib/trpc.ts';
import { PreviewButton } from '../../modules/delivery/tabs/preview-button.tsx';
import {
  DeleteCandidateDialog,
  EditCandidateDialog,
} from '../../modules/engagements/candidates/candidate-dialogs.tsx';
import { useTexts } from '../../modules/engagements/candidates/texts.ts';
import { ExportCandidateItem } from '../privacy/export-candidate-item.tsx';

function CandidateMenu({ candidate }: { candidate: Candidate }): ReactNode {
  const common = useCommonTexts();
  return (
    <ActionMenu name={candidate.name} outlined>
      <Menu.Item onClick={() => openDialog(<EditCandidateDialog candidate={candidate} />)}>
        {common('edit')}
      </Menu.Item>
      <ExportCandidateItem candidate={candidate} />
      {candidate.level === 'admin' && (
        <Menu.Item color="red" onClick={() => openDialog(<DeleteCandidateDialog candidate={candidate} />)}>
          {common('delete')}
        </Menu.Item>
      )}
    </ActionMenu>
  );
}

function CandidateHeader({ candidate }: { candidate: Candidate }): ReactNode {
  const t = useTexts();
  const { workspaceId, engagement } = candidate;
  return (
    <PageHeader
      title={candidate.name}
      description={[candidate.position, candidate.department, candidate.email, engagement.companyName]
        .filter(Boolean)
        .join(' · ')}
      parents={[
        <TextLink key="all" c="dimmed" to="/w/$workspaceId/engagements" params={{ workspaceId }}>
          {t('engagements')}
        </TextLink>,
        candidate.canReadEngagement ? (
          <TextLink
            key="one"
            c="dimmed"
            to="/w/$workspaceId/engagements/$engagementId"
            params={{ workspaceId, engagementId: engagement.id }}
          >
            {engagement.title}
          </TextLink>
        ) : (
          <Text key="one" inherit c="dimmed">
            {engagement.title}
          </Text>
        ),
      ]}
      actions={
        <>
          <PreviewButton audience="candidate" targetId={candidate.id} />
          {atLeast(candidate.level, 'write') && <CandidateMenu candidate={candidate} />}
        </>
      }
    />
  );
}

export function CandidateLayout(): ReactNode {
  const { workspaceId, candidateId } = useParams({ from: '/_app/w/$workspaceId/candidates/$candidateId' });
  return (
    <Loaded query={trpc.candidates.get.useQuery({ candidateId })}>
      {(candidate) =>
        candidate.workspaceId !== workspaceId ? (
          <NotFound />
        ) : (
          <>
            <CandidateHeader candidate={candidate} />
            <RouteTabs area="candidate" level={candidate.level} />
          </>
        )
      }
    </Loaded>
  );
}
