import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { ErasedUser } from '../../../platform/feature.ts';

/** Results rest on their ratings, and timetables on their assignments, so both stay without the name. */
export async function eraseAssessor(
  { db }: InstallationScope,
  { userId, email, standIn }: ErasedUser,
): Promise<void> {
  await db.ratingSheet.updateMany({ where: { assessorId: userId }, data: { assessorId: standIn.id } });
  const now = new Date();
  const held = await db.assignment.findMany({ where: { OR: [{ userId }, { email: email ?? '' }] } });
  for (const { id, endsAt } of held) {
    const nameless = {
      userId: standIn.id,
      name: standIn.name,
      email: `${id}@erased.invalid`,
      tokenHash: null,
    };
    await db.assignment.update({ where: { id }, data: { ...nameless, endsAt: endsAt < now ? endsAt : now } });
  }
}
