import { createFileRoute } from '@tanstack/react-router';
import { EngagementLayout } from '../../../../../../features/engagements/engagement-layout.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId')({
  component: EngagementLayout,
});
