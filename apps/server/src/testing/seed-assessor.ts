import { tokenOf } from './clients.ts';
import type { TestServer } from './server.ts';

/** A signed-in user who holds only an assignment, which they got by following its invitation. */
export async function seedAssessor(
  server: TestServer,
  engagementId: string,
  name: string,
  moderator = false,
) {
  const user = await server.addUser(null, {}, name);
  const invitation = { engagementId, email: user.email, until: '2099-01-01', moderator };
  const { id, url } = await server.owner.api.assessors.invite.mutate(invitation);
  await user.api.join.accept.mutate({ token: tokenOf(url) });
  return { ...user, assignmentId: id };
}
