import { createFileRoute } from '@tanstack/react-router';
import { DayLayout } from '../../../../modules/assessment/day/day-layout.tsx';

export const Route = createFileRoute('/_app/day/$engagementId')({ component: DayLayout });
