import { createFileRoute } from '@tanstack/react-router';
import { MaintenancePage } from '../app/installation/maintenance-page.tsx';

export const Route = createFileRoute('/maintenance')({ component: MaintenancePage });
