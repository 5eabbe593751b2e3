import type { TestServer } from '../../../testing/server.ts';
import { seedAgreed } from './reports.fixture.ts';

export default async (server: TestServer) => {
  const { engagementId, ada, ben } = await seedAgreed(server);
  await ada.release();
  const reportId = (await ada.read())!.id;
  return {
    reportId,
    inputs: {
      'reports.release': ben.ref,
      'reports.releaseAll': { engagementId },
      'reports.withdraw': ada.ref,
      'reports.setLogo': { base64: null },
      'GET /admin/files/preview/:audience/:targetId/reports/draft': ada.ref,
      'GET /admin/files/preview/:audience/:targetId/reports/:reportId': ada.ref,
    },
  };
};
