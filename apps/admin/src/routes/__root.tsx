import { createRootRoute, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useLeaveGuard } from '../kit/unsaved.ts';

function Root(): ReactNode {
  useLeaveGuard();
  return <Outlet />;
}

export const Route = createRootRoute({ component: Root });
