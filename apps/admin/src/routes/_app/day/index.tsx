import { createFileRoute } from '@tanstack/react-router';
import { PickDayPage } from '../../../modules/assessment/day/pick-day-page.tsx';

export const Route = createFileRoute('/_app/day/')({ component: PickDayPage });
