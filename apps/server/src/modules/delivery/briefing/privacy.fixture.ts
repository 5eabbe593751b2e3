import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

export default {
  tables: {
    Briefing: IMPERSONAL,
    Attendance: { about: 'candidate' },
    Consent: { about: 'candidate', unmarked: ['wording'] },
  },
  async plant({ owner, prisma, workspaceId }, { engagementId, candidateId }, mark) {
    await owner.api.briefing.save.mutate({ engagementId, asksConsent: true });
    await owner.api.briefing.recordConsent.mutate({ candidateId, isGiven: true });
    await owner.api.briefing.save.mutate({ engagementId, asksConsent: false });
    const reply = { attends: true, message: `${mark}reply`, repliedAt: new Date() };
    await prisma.attendance.create({ data: { workspaceId, engagementId, candidateId, ...reply } });
  },
} satisfies PrivacyFixture;
