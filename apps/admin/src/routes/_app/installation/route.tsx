import { createFileRoute } from '@tanstack/react-router';
import { InstallationLayout } from '../../../app/installation/installation-layout.tsx';

export const Route = createFileRoute('/_app/installation')({ component: InstallationLayout });
