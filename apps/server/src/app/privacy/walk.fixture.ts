import type { TestServer } from '../../testing/server.ts';
import type { Values } from '../../testing/walk.ts';

export default async ({ owner, workspaceId }: TestServer, values: Values) => {
  const { uid } = await owner.api.accounts.create.mutate({
    workspaceId,
    name: 'To be erased',
    email: 'erased@example.com',
    password: 'a made-up password',
    credits: 1,
  });
  const { name } = await owner.api.candidates.get.query({ candidateId: String(values.candidateId) });
  return {
    inputs: { 'accounts.erase': { uid, confirmUid: uid }, 'privacy.eraseCandidate': { confirmName: name } },
  };
};
