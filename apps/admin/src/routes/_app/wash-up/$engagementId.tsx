import { createFileRoute } from '@tanstack/react-router';
import { WashUpPage } from '../../../modules/assessment/wash-up/wash-up-page.tsx';

export const Route = createFileRoute('/_app/wash-up/$engagementId')({ component: WashUpPage });
