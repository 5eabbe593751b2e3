import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../modules/identity/resets/failures.ts';
import { ResetPage } from '../modules/identity/resets/reset-page.tsx';

export const Route = createFileRoute('/reset')({ component: ResetPage, staticData: { failures } });
