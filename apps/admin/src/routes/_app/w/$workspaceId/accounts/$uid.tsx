import { createFileRoute } from '@tanstack/react-router';
import { AccountPage } from '../../../../../modules/commerce/accounts/account-page.tsx';

export const Route = createFileRoute('/_app/w/$workspaceId/accounts/$uid')({ component: AccountPage });
