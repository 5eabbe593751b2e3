import type { PrivacyFixture } from '../../../testing/privacy.ts';

export default {
  tables: { Notepad: { about: 'candidate' } },
  async plant(server, { engagementId, candidateId }, mark) {
    const { api } = await server.addUser('write', { engagementId });
    const exerciseId = (await api.plan.get.query({ engagementId }))!.exercises[0]!.id;
    await api.day.saveNotepad.mutate({ candidateId, exerciseId, text: `${mark}notepad`, version: 0 });
  },
} satisfies PrivacyFixture;
