import type { Scope } from '../../../platform/db/scope.ts';

/** Due at once on every replica, whatever its clock says. */
export const AT_ONCE: Date = new Date(0);

/** A webhook that is off gets its deliveries too. They wait until it is on again. */
export async function queueDeliveries(
  { db, workspaceId }: Scope,
  events: { id: string; type: string }[],
): Promise<void> {
  for (const { id, eventTypes } of await db.webhook.findMany({ select: { id: true, eventTypes: true } })) {
    const wanted = events.filter(({ type }) => eventTypes.length === 0 || eventTypes.includes(type));
    await db.webhookDelivery.createMany({
      data: wanted.map((event) => ({ workspaceId, webhookId: id, eventId: event.id, dueAt: AT_ONCE })),
    });
  }
}
