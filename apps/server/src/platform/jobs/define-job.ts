import type { Level } from '@postern/guards';
import type { z } from 'zod';
import type { Place, Target } from '../access/targets.ts';
import type { Scope } from '../db/scope.ts';
import type { Mailer } from '../mail/mailer.ts';

/** All that a job gets. The scope is bound to the workspace, and to the user, of the request that queued it. */
export interface JobContext {
  scope: Scope;
  place: Place;
  publicUrl: string;
  mailer: Mailer | undefined;
}

/** `access_lost` covers a target that has been deleted, too. */
export type GiveUpCause = 'failed' | 'access_lost' | 'restored';

export interface JobPolicy {
  /** Stored with pending jobs, so it must never change. */
  name: string;
  /** Further attempts after `run` has thrown. */
  retries: number;
  /** Before the first retry; it doubles with each. */
  retryDelaySeconds: number;
  /** An attempt that has not ended by then counts as crashed. */
  timeoutSeconds: number;
  /** On each replica. */
  concurrency: number;
}

type Named = Pick<JobPolicy, 'name'> & Partial<JobPolicy>;

interface JobSteps<Payload> {
  payload: z.ZodType<Payload>;
  level: Level;
  target: Target<NoInfer<Payload>>;
  /** Whether a job that comes out of a backup is run. Otherwise it is given up. */
  runsAfterRestore?: boolean;
  /** Runs at least once: a crash just before its end repeats it. */
  run(context: JobContext, payload: Payload): Promise<void>;
  /** Runs in the transaction that removes the job, without a user. What the payload names may be gone. */
  onGiveUp?(scope: Scope, payload: Payload, cause: GiveUpCause): Promise<unknown>;
}

export interface Job<Payload = unknown> extends JobPolicy, JobSteps<Payload> {
  kind: 'requested';
}

export interface DailyJob extends JobPolicy {
  kind: 'daily';
  run(scope: Scope): Promise<unknown>;
}

export type AnyJob = Job | DailyJob;

const DEFAULTS = { retries: 3, retryDelaySeconds: 2, timeoutSeconds: 180, concurrency: 1 };

/** Work done for a user, who needs `level` on `target` at every attempt. List it in its feature's `jobs`. */
export function defineJob<Payload>(job: Named & JobSteps<Payload>): Job<Payload> {
  return { ...DEFAULTS, ...job, kind: 'requested' };
}

/** Work done once a day in each workspace, for no user. List it in its feature's `jobs`. */
export function defineDailyJob(job: Named & Pick<DailyJob, 'run'>): DailyJob {
  return { ...DEFAULTS, timeoutSeconds: 3600, ...job, kind: 'daily' };
}
