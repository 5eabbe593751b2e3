import { createFileRoute } from '@tanstack/react-router';
import { JoinPage } from '../modules/identity/members/join-page.tsx';

export const Route = createFileRoute('/join')({ component: JoinPage });
