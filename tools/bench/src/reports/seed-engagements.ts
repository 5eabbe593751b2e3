import { createToken, hashToken } from '@postern/guards';
import { seedCrowd } from '@postern/server/testing/seed-crowd';
import { idAt } from '../growth/people.ts';
import { LOAD_READERS } from '../portal/seed-readers.ts';
import { openDatabase } from '../postern.ts';

export interface Seeded {
  workspaceId: string;
  sessionToken: string;
}

/** An embedded database with the portal's readers and, for each size, an engagement of that many agreed results. */
export async function seedEngagements(DATA_DIR: string, sizes: number[]): Promise<Seeded> {
  const database = await openDatabase({ DATA_DIR });
  const { prisma } = database;
  await database.exec(LOAD_READERS);
  const workspaceId = idAt('0', 0);
  const sessionToken = createToken();
  const { id: userId } = await prisma.user.create({ data: { name: 'Made-up Admin', isOwner: true } });
  const expiresAt = new Date(Date.now() + 3_600_000);
  await prisma.session.create({ data: { userId, tokenHash: hashToken(sessionToken), expiresAt } });
  await prisma.permission.create({
    data: { userId, workspaceId, entityType: 'workspace', entityId: workspaceId, level: 'admin' },
  });

  const scale = [1, 2, 3, 4, 5].map((value) => ({ label: `Level ${value}`, description: '' }));
  for (const size of sizes) {
    const place = { workspaceId, engagementId: engagementOf(size) };
    await prisma.engagement.create({
      data: {
        id: place.engagementId,
        workspaceId,
        title: `Size ${size}.`,
        companyName: 'Example Ltd',
        language: 'en',
      },
    });
    await prisma.plan.create({ data: { ...place, scale, version: 1 } });
    await prisma.competency.createMany({
      data: [0, 1, 2, 3, 4, 5].map((position) => ({
        ...place,
        position,
        name: `Skill ${position}`,
        description: '',
      })),
    });
    await seedCrowd(database, place.engagementId, size);
  }
  await database.close();
  return { workspaceId, sessionToken };
}

export function engagementOf(size: number): string {
  return idAt('b', size);
}
