import { createFileRoute, redirect } from '@tanstack/react-router';

// For bookmarks.
export const Route = createFileRoute('/_app/w/$workspaceId/settings/logo')({
  beforeLoad({ params }) {
    throw redirect({ to: '/w/$workspaceId/settings/look', params, replace: true });
  },
});
