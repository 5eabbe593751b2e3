import { createFileRoute } from '@tanstack/react-router';
import { WorkspaceLayout } from '../../../../shell/start.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId')({ component: WorkspaceLayout });
