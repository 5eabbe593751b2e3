import { createFileRoute } from '@tanstack/react-router';
import { EngagementLayout } from '../../../../../../app/layouts/engagement-layout.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/engagements/$engagementId')({
  component: EngagementLayout,
});
