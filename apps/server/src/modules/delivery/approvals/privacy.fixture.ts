import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

export default {
  tables: { Approval: { about: 'candidate', unmarked: ['basis', 'fingerprint'] }, ApprovalRule: IMPERSONAL },
  async plant(server, { candidateId }, mark) {
    const report = { audience: 'candidate', targetId: candidateId } as const;
    const reviewer = await server.addUser('write');
    await server.owner.api.approvals.request.mutate({ ...report, reviewerId: reviewer.id });
    const { fingerprint } = await server.owner.api.reports.ofCandidate.query({ candidateId });
    await reviewer.api.approvals.return.mutate({
      ...report,
      fingerprint: fingerprint!,
      comment: `${mark}review`,
    });
  },
} satisfies PrivacyFixture;
