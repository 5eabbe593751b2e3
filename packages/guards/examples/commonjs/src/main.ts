import assert from 'node:assert/strict';
import { fromHeaders, GuardError } from '@postern/guards';
import { TRPCError } from '@trpc/server';
import { router } from './router';

const db = { userOfSession: () => undefined, post: () => undefined };
const stranger = router.createCaller({ db, request: fromHeaders(new Headers()) });

// A refusal is an error of the app's own copy of tRPC.
void assert.rejects(
  stranger.summarise({ postId: 'p1', words: 1 }),
  (error) => error instanceof GuardError && error instanceof TRPCError,
);
