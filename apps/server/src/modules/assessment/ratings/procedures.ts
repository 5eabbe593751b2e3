import { type Guard, withRule } from '@postern/guards';
import type { Caller } from '../../../platform/access/find-session.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { AssessorGrant } from '../assessors/procedures.ts';
import { readRoster } from './roster.ts';

type RaterContext = Context & { user: Caller; grant: AssessorGrant; scope: Scope };

interface Rated {
  candidateId: string;
  cellId?: string;
  exerciseId?: string;
}

interface Remit {
  /** The exercises in which the caller may rate the candidate. Null for `write`, which covers them all. */
  exerciseIds: string[] | null;
}

async function findRemit(candidateId: string, { grant, scope }: RaterContext): Promise<Remit | null> {
  if (grant.level) return { exerciseIds: null };
  if (!grant.assignment) return null;
  const roster = await readRoster(scope, grant.assignment.engagementId);
  return { exerciseIds: roster.exercisesOf(grant.assignment.id, candidateId) };
}

async function covers({ exerciseIds }: Remit, { scope }: RaterContext, input: Rated): Promise<boolean> {
  if (!exerciseIds) return true;
  const { cellId, exerciseId } = input;
  if (cellId)
    return (await scope.db.planCell.count({ where: { id: cellId, exerciseId: { in: exerciseIds } } })) > 0;
  return exerciseId ? exerciseIds.includes(exerciseId) : exerciseIds.length > 0;
}

/** Follows `canOr`, and holds someone who has only an assignment to their own candidates and exercises. */
export function ratesOwn<Input extends Rated>(): Guard<RaterContext, { grant: Remit }, Input> {
  return withRule({
    name: 'own exercise',
    describe: 'candidate',
    target: ({ candidateId }: Input) => candidateId,
    lookup: findRemit,
    allow: covers,
  });
}
