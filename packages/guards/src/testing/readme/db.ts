import { hashToken } from '../../index.ts';

const ADA = { id: 'u1', name: 'Ada' };

export const db = {
  userOfSession: (tokenHash: string) => (tokenHash === hashToken('ada-token') ? ADA : null),
  grantOn: (postId: string, userId: string) =>
    postId === 'mine' && userId === ADA.id ? { level: 'write' as const } : null,
};
