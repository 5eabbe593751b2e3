import type { Call } from '../core/parts.ts';
import type { GuardRequest } from '../request.ts';
import type { Reservation } from './types.ts';

const HOLDS: unique symbol = Symbol('holds');

/** What the limits of a call have charged so far, to be given back if a later limit refuses it. */
interface Holder {
  [HOLDS]?: { request: GuardRequest; reservations: Reservation[] } | undefined;
}

export function hold({ id }: Call, request: GuardRequest, reservation: Reservation): void {
  const holder: Holder = id;
  const holds = holder[HOLDS];
  if (holds?.request === request) holds.reservations.push(reservation);
  else holder[HOLDS] = { request, reservations: [reservation] };
}

export async function refundHolds({ id }: Call, request: GuardRequest): Promise<void> {
  const holds = (id as Holder)[HOLDS];
  if (holds?.request === request) await Promise.all(holds.reservations.map(({ refund }) => refund()));
}

/** A limit that stands before the look-up of a credential has paid for that look-up, whatever follows. */
export function spendHolds({ id }: Call): void {
  const holder: Holder = id;
  if (holder[HOLDS]) holder[HOLDS] = undefined;
}
