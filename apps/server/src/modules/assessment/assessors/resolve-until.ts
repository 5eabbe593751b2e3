import { assessorFailures } from '@postern/contract/assessors';
import type { Scope } from '../../../platform/db/scope.ts';
import { resolveEnd } from '../../identity/index.ts';

export function resolveUntil(scope: Scope, until: string): Promise<Date> {
  return resolveEnd(scope, until, assessorFailures.until_in_past);
}
