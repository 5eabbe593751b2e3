import { id } from '@postern/contract/common';
import { z } from 'zod';

/** In the order of their turns, so that the two sides of the closest ratios are measured back to back. */
export const STACKS = [
  'handler',
  'stock',
  'guarded',
  'bare',
  'handWritten',
  'assembled',
  'betterAuth',
] as const;
export const UNGUARDED: StackName[] = ['handler', 'stock', 'bare'];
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
