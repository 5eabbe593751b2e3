import { z } from 'zod';
import { audience, paging, readVersion, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';

export const EVENTS_KEPT_DAYS = 30;
export const DEFAULT_LOW_BALANCE = 5;

export const eventFailures = defineFailures({
  cursor_expired: [
    'CONFLICT',
    `Events after this cursor were deleted, since they were over ${EVENTS_KEPT_DAYS} days old. Read the lists anew, and go on without a cursor.`,
  ],
});

const inWorkspace = z.object({ workspaceId: z.string() });
const engagement = inWorkspace.extend({ engagementId: z.string() });
const candidate = engagement.extend({ candidateId: z.string() });
const subject = engagement.extend({ candidateId: z.string().nullable() });
const document = subject.extend({ documentId: z.string() });
const report = subject.extend({ reportId: z.string(), audience, version: z.int() });
const account = inWorkspace.extend({ uid: z.string() });

/** The `data` of each type of event. It holds ids, never names. */
export const EVENT_DATA = {
  'document.released': document.extend({ audience }).describe('A document was released to an audience.'),
  'document.withdrawn': document.extend({ audience }).describe('A document was withdrawn from an audience.'),
  'document.deleted': document.describe('A document was deleted.'),
  'report.released': report.describe('A version of a report is typeset, and its recipient can read it.'),
  'report.withdrawn': report.describe('A version of a report was withdrawn.'),
  'report.read': subject
    .extend({
      linkId: z.string(),
      audience,
      reportId: z.string().nullable(),
      documentId: z.string().nullable(),
    })
    .describe('A recipient first viewed or downloaded this report or document.'),
  'consent.given': candidate.describe('A candidate gave their consent.'),
  'consent.withdrawn': candidate.describe('A candidate withdrew their consent.'),
  'result.agreed': candidate.describe("A candidate's result was agreed, or an agreed one corrected."),
  'result.reopened': candidate.describe("A candidate's agreed result was reopened."),
  'purchase.completed': account.extend({ purchaseId: z.string() }).describe('A customer bought a document.'),
  'account.balance_low': account.describe("A balance fell to the workspace's threshold or below, or to 0."),
  'account.erased': account.describe('A customer was erased.'),
  'candidate.erased': candidate.describe('A candidate was erased or deleted, alone or with the engagement.'),
  'engagement.deleted': engagement.describe('An engagement was deleted.'),
  'workspace.restored': inWorkspace.describe('A backup was restored, so later changes may be undone.'),
};

/** Sent by a webhook's test button. It is not in the feed. */
export const TEST_EVENT = 'webhook.test';
export const testData = inWorkspace.extend({ webhookId: z.string() }).describe('Staff asked for a test.');

export type EventType = keyof typeof EVENT_DATA;
export type EventData<Type extends EventType> = z.infer<(typeof EVENT_DATA)[Type]>;

export const EVENT_TYPES = Object.keys(EVENT_DATA) as [EventType, ...EventType[]];
export const eventType = z.enum(EVENT_TYPES);

export type FeedEvent = {
  [Type in EventType]: { id: string; type: Type; timestamp: string; data: EventData<Type> };
}[EventType];

/** An event as the feed lists it and as a webhook posts it. */
export function eventOf(type: string, data: z.ZodType): z.ZodObject {
  return z.object({ id: z.string(), type: z.literal(type), timestamp: z.string(), data });
}

export const feedEvent = z.union(
  Object.entries(EVENT_DATA).map(([type, data]) => eventOf(type, data)),
) as unknown as z.ZodType<FeedEvent, FeedEvent>;
export const eventList = z.object({ items: z.array(feedEvent), nextCursor: z.string().nullable() });

export const EVENT_ID = /^evt_(\d{1,18})_[0-9a-f]{8}$/;

export const listEventsInput = workspaceRef.extend({
  cursor: z
    .string()
    .regex(EVENT_ID, 'Must be the id of an event')
    .nullish()
    .describe('The id of the last event that you have handled.'),
  limit: paging.shape.limit,
  types: z.array(eventType).max(50).nullish(),
});

const lowBalanceAt = z.int().min(0).max(1_000_000);
export const eventSettings = z.object({ lowBalanceAt, version: z.int() });
export const updateEventSettingsInput = workspaceRef.extend({ lowBalanceAt, version: readVersion });

export type ListEventsInput = z.infer<typeof listEventsInput>;
export type EventSettings = z.infer<typeof eventSettings>;
export type UpdateEventSettingsInput = z.infer<typeof updateEventSettingsInput>;
