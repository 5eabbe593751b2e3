import { createFileRoute } from '@tanstack/react-router';
import { failures } from '../modules/identity/sso/failures.ts';
import { ReturnPage } from '../modules/identity/sso/return-page.tsx';

export const Route = createFileRoute('/sso')({ component: ReturnPage, staticData: { failures } });
