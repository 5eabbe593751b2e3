import { GuardError } from '../errors.ts';

/** The 503 for planned downtime. `errorEnvelope` turns it into a response with `Retry-After`. */
export function maintenanceError(retryAfterMs: number): GuardError {
  return new GuardError('maintenance', { retryAfterMs });
}
