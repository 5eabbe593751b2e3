import { createFileRoute } from '@tanstack/react-router';
import { Start } from '../../shell/start.tsx';

export const Route = createFileRoute('/_app/')({ component: Start });
