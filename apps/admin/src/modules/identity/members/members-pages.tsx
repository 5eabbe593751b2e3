import type { EntityRef } from '@postern/contract/members';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { PageHeader, Section } from '../../../kit/page.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useCandidate, useEngagement } from '../../../lib/subjects.ts';
import { Invitations } from './invitations.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { MembersTable } from './members-table.tsx';
import { useTexts } from './texts.ts';

interface AccessProps {
  entity: EntityRef;
  name: string;
}

function InviteButton(props: AccessProps): ReactNode {
  const t = useTexts();
  return <AddButton dialog={<InviteDialog {...props} />}>{t('invite')}</AddButton>;
}

export function MembersPage(): ReactNode {
  const t = useTexts();
  const { id, name } = useWorkspace();
  const entity: EntityRef = { entityType: 'workspace', entityId: id };
  return (
    <>
      <PageHeader
        title={t('members')}
        description={t('lead_workspace')}
        actions={<InviteButton entity={entity} name={name} />}
      />
      <MembersTable entity={entity} />
      <Invitations entity={entity} />
    </>
  );
}

function Access({ entity, name }: AccessProps): ReactNode {
  const t = useTexts();
  return (
    <>
      <Section
        title={t('staffAccess')}
        description={t(`lead_${entity.entityType}`)}
        actions={<InviteButton entity={entity} name={name} />}
      >
        <MembersTable entity={entity} />
      </Section>
      <Invitations entity={entity} />
    </>
  );
}

export function EngagementAccess(): ReactNode {
  const { id, title } = useEngagement();
  return <Access entity={{ entityType: 'engagement', entityId: id }} name={title} />;
}

export function CandidateAccess(): ReactNode {
  const { id, name } = useCandidate();
  return <Access entity={{ entityType: 'candidate', entityId: id }} name={name} />;
}
