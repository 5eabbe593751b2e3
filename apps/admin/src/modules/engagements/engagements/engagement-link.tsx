import type { ReactNode } from 'react';
import { RowLink } from '../../../kit/links.tsx';
import { useWorkspace } from '../../../lib/session.ts';

export function EngagementLink({ id, title }: { id: string; title: string }): ReactNode {
  const params = { workspaceId: useWorkspace().id, engagementId: id };
  return (
    <RowLink to="/w/$workspaceId/engagements/$engagementId" params={params}>
      {title}
    </RowLink>
  );
}
