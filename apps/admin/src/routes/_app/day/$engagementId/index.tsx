import { createFileRoute } from '@tanstack/react-router';
import { DayPage } from '../../../../modules/assessment/day/day-page.tsx';

export const Route = createFileRoute('/_app/day/$engagementId/')({ component: DayPage });
