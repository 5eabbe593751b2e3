import type { TestServer } from '../../../testing/server.ts';

export default async ({ prisma }: TestServer) => {
  await prisma.ssoDomain.createMany({ data: { name: 'walk.example' }, skipDuplicates: true });
  return { domain: 'walk.example' };
};
