import type { TestServer } from '../../../testing/server.ts';

export default async ({ prisma }: TestServer) => {
  const { id, name } = await prisma.user.create({
    data: { name: 'Former Colleague', disabledAt: new Date() },
  });
  return { inputs: { 'installation.eraseUser': { userId: id, confirmName: name } } };
};
