import type { Me } from '@postern/contract/auth';
import type { AdminRouter } from '@postern/server/router';
import type { Operation, TRPCLink } from '@trpc/client';
import { observable, observableToPromise } from '@trpc/server/observable';
import { errorData } from '../errors.ts';
import { pageUser } from '../page-user.ts';
import { createStore } from '../store.ts';
import { forgetAnswer, forgetAnswers, keepAnswer, keyOf, readKept, type Strip } from './kept-answers.ts';

interface Answer {
  result: { data?: unknown };
}

// A Wi-Fi that leads nowhere makes a request hang, not fail.
const PATIENCE_MS = 8000;
const PATIENCE_WHILE_CUT_MS = 500;

/** True from when a kept answer had to stand in for the server's, until the server is heard again. */
export const isCutOff = createStore(false);

/** Call options for a query whose answer stays on the device, and stands in while the server cannot be reached. */
export function kept(strip: Strip = (data) => data): { context: { strip: Strip } } {
  return { context: { strip } };
}

export const NEVER_KEPT = { context: { neverKept: true } } as const;

async function noteAnswer({ path, input, context }: Operation, { result }: Answer): Promise<void> {
  const userId = pageUser();
  if (path === 'auth.logout') await forgetAnswers(() => true);
  // Once a page has its user, the server answers it for nobody else.
  if (path === 'auth.me' && !userId) void forgetAnswers((id) => id !== (result.data as Me).id);
  if (context.strip && userId)
    void keepAnswer(keyOf(path, input), userId, result.data, context.strip as Strip);
}

function noteRefusal({ path, input }: Operation, error: unknown): never {
  const data = errorData(error);
  if (data?.reason === 'unauthenticated') void forgetAnswers((id) => id === (pageUser() ?? id));
  if (data?.httpStatus === 403) void forgetAnswer(keyOf(path, input));
  throw error;
}

function orKept<Fresh>({ path, input }: Operation, fresh: Promise<Fresh>): Promise<Fresh | Answer> {
  return new Promise((resolve, reject) => {
    let isAnswered = false;
    async function standIn(): Promise<void> {
      const data = await readKept(keyOf(path, input), pageUser());
      if (data === undefined || isAnswered) return;
      isCutOff.set(true);
      resolve({ result: { data } });
    }
    const timer = setTimeout(standIn, isCutOff.get() ? PATIENCE_WHILE_CUT_MS : PATIENCE_MS);
    void fresh
      .then(resolve, async (error) => {
        if (!errorData(error)) await standIn();
        reject(error);
      })
      .finally(() => {
        isAnswered = true;
        clearTimeout(timer);
      });
  });
}

/** Asks the server first, always. What is kept goes when its user signs out, is refused, or another signs in. */
export const offlineLink: TRPCLink<AdminRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) => {
      const fresh = observableToPromise(next(op)).then(
        (answer) => noteAnswer(op, answer).then(() => answer),
        (error) => noteRefusal(op, error),
      );
      const answer = op.type === 'query' && !op.context.neverKept ? orKept(op, fresh) : fresh;
      answer.then((value) => {
        observer.next(value as Awaited<typeof fresh>);
        observer.complete();
      }, observer.error);
    });
