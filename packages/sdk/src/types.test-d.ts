// Compiled by the type check and never run.
import type { AdminRouter } from '@postern/server/router';
import type { inferRouterOutputs } from '@trpc/server';
import { expectTypeOf } from 'vitest';
import type { Output, Postern, PosternError } from './index.ts';

declare const postern: Postern;
declare const error: PosternError;

expectTypeOf<Output<'links.list'>>().toEqualTypeOf<inferRouterOutputs<AdminRouter>['links']['list']>();
expectTypeOf(await postern.credits.charge({ uid: 'PSTN', amount: 1 })).toEqualTypeOf<{ balance: number }>();
expectTypeOf(await postern.download('/documents/:documentId', { documentId: '1' })).toEqualTypeOf<File>();
for await (const candidate of postern.candidates.list.all({ engagementId: '1' })) {
  expectTypeOf(candidate.email).toEqualTypeOf<string | null>();
}

// @ts-expect-error The title is missing.
postern.engagements.create({ workspaceId: '1', companyName: 'Example Ltd' });
// @ts-expect-error There is no such audience.
postern.links.issue({ audience: 'everyone', targetId: '1' });
// @ts-expect-error Only lists can be walked.
postern.engagements.get.all({ engagementId: '1' });
// @ts-expect-error Signing in is for people.
postern.auth.login;
// @ts-expect-error There is no such reason.
error.reason === 'out_of_credits';
