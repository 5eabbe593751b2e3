import type { Language } from '@postern/contract/common';
import { z } from 'zod';
import type { InstallationScope, Scope } from '../db/scope.ts';
import type { Feature, Intersection } from '../feature.ts';

type Happened<Details> = [targetId: string, details: Details, at: Date];

/**
 * `en` and `de` follow the actor's name. In them, `{target}` is the target's name. `{subject}` is the
 * candidate or engagement that it belongs to, taken from the details once the target is gone. `{credits}` is the
 * amount with its unit. Other keys are details.
 */
export interface AuditEvent<Details = unknown> extends Record<Language, string> {
  /** Ids, amounts and field names only. A name or an address would outlive its erasure. */
  details?: z.ZodType<Details>;
  /**
   * How a restore repeats the event, or null if a restore may undo it. A replay only takes away.
   * It records no event, and writes nothing where there is nothing left to take.
   */
  replay: null | AnyReplay<Details>;
  /** The event is not repeated if this action followed on the same target. That one needs a `replay` too. */
  takenBackBy?: string;
  /** Whether a legal hold forbids the replay. */
  isHeld?(scope: Scope, ...event: Happened<Details>): Promise<boolean>;
  /** Whoever restores may exempt it as a mistake. Never true of an erasure. */
  isPlainDeletion?: boolean;
}

// Declared as methods, so that an event with details of its own is an `AuditEvent` too.
type AnyReplay<Details> =
  | { run(scope: Scope, ...event: Happened<Details>): Promise<unknown> }['run']
  | { inInstallation(scope: InstallationScope, ...event: Happened<Details>): Promise<unknown> };

/** The `replay` of an event that changes nothing again, but that a restore has to know of. */
export async function onlyRemember(): Promise<void> {}

/** Keyed by `<target type>.<what_happened>`. Logs and journals hold these names for good, so none may change. */
export function defineEvents<Details>(
  events: { [Action in keyof Details]: AuditEvent<Details[Action]> },
): typeof events {
  return events;
}

/** Each feature adds the type of its events here, which lets `recordAudit` know them without importing it. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface EventSets {}

type Events = Intersection<EventSets[keyof EventSets]>;
export type AuditAction = keyof Events & string;
export type DetailsOf<Action extends AuditAction> =
  Events[Action] extends AuditEvent<infer Details> ? Details : never;

/** Undefined for an action of another release. */
export function findEvent(features: Feature[], action: string): AuditEvent | undefined {
  return features.find(({ events = {} }) => Object.hasOwn(events, action))?.events?.[action];
}

/** The actions that a restore must not undo. */
export function journaledActions(features: Feature[]): string[] {
  return features.flatMap(({ events = {} }) =>
    Object.keys(events).filter((action) => events[action]?.replay),
  );
}

export const changedFields = z.object({ fields: z.array(z.string()) });
export const aboutSubject = z.object({ engagementId: z.string(), candidateId: z.string().nullable() });
