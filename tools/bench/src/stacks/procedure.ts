import { id } from '@postern/contract/common';
import { z } from 'zod';

export const STACKS = ['stock', 'bare', 'guarded', 'assembled', 'betterAuth'] as const;
export type StackName = (typeof STACKS)[number];

export const PREFIX = '/admin/trpc';
export const SESSION_COOKIE = 'postern_session';

/** Only better-auth reads the workspace from here. It knows no candidates, so it is spared that look-up. */
export const input = z.object({ workspaceId: id, candidateId: id });
export type Input = z.infer<typeof input>;

export const EXPECTED_ANSWER = '{"result":{"data":"ok"}}';

export function handler(): string {
  return 'ok';
}
