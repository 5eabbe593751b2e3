import { createFileRoute } from '@tanstack/react-router';
import { AccountPage } from '../../modules/identity/auth/account-page.tsx';

export const Route = createFileRoute('/_app/account')({ component: AccountPage });
