import { createFileRoute } from '@tanstack/react-router';
import { SignedIn } from '../../shell/signed-in.tsx';

export const Route = createFileRoute('/_app')({ component: SignedIn });
