import type { TestServer } from '../../../testing/server.ts';

export default async function seed({ prisma, owner }: TestServer) {
  await prisma.session.updateMany({ where: { userId: owner.id }, data: { provenAt: new Date() } });
  const { id: sessionId } = await prisma.session.create({
    data: { userId: owner.id, tokenHash: crypto.randomUUID(), expiresAt: new Date('2099-01-01') },
  });
  return { sessionId, inputs: { 'sessions.changePolicy': { idleMinutes: null } } };
}
