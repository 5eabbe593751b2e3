import { seedPlan } from '@postern/server/testing/seed-assessment';
import { startTestServer, type TestServer } from '@postern/server/testing/server';
import { lacks } from '@postern/testkit/programs';
import { driveBrowser, OTHER_BROWSERS } from '@postern/testkit/webdriver';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { makePdf, seedCandidate } from './testing/seed.ts';

const FILE_NAME = 'Отчёт 山田 تقرير.pdf';
const patiently = { timeout: 60_000 };
let server: TestServer;

beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

for (const name of ['firefox', 'webkit'] as const) {
  it.skipIf(lacks(...OTHER_BROWSERS[name]))(
    `in ${name}, an assessor rates, and a candidate reads and saves a PDF`,
    { timeout: 300_000 },
    async () => {
      const { owner, url, workspaceId } = server;
      const { engagementId, candidateId } = await seedCandidate({ server }, 'Ada Brandt');
      await seedPlan(owner, engagementId);
      const assessor = await server.addUser('write', { engagementId });
      const { driver, find, savedFile } = await driveBrowser(name);
      const click = async (xpath: string) => (await find(xpath)).click();
      const type = async (xpath: string, text: string) => (await find(xpath)).sendKeys(text);

      await driver.get(`${url}/admin/w/${workspaceId}/candidates/${candidateId}/rating`);
      await type('//input[@type="email"]', assessor.email);
      await type('//input[@type="password"]', assessor.password);
      await click('//button[@type="submit"]');
      await click('//*[@aria-label="Score for Analysis in Case study"]/label[contains(., "Outstanding")]');
      await type('//*[@aria-label="Evidence for Analysis in Case study"]', 'Found the route.');
      const sheet = () => assessor.api.ratings.mine.query({ candidateId });
      await expect
        .poll(sheet, patiently)
        .toMatchObject({ ratings: [{ score: 5, evidence: 'Found the route.' }] });
      await click('//button[.="Submit ratings"]');
      await click('//*[@role="dialog"]//button[.="Submit ratings"]');
      await find('//a[contains(., "Go to the consensus")]');

      const pdf = await makePdf(['First finding', 'Second finding']);
      const upload = await owner.fetch(
        `/admin/files/documents?subjectType=candidate&subjectId=${candidateId}`,
        {
          method: 'POST',
          headers: { 'content-type': 'application/pdf', 'x-file-name': encodeURIComponent(FILE_NAME) },
          body: pdf,
        },
      );
      await owner.api.documents.release.mutate({
        documentId: (await upload.json()).id,
        audience: 'candidate',
      });
      const link = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
      await driver.get(link.url);
      await click('//button[.="Read"]');
      await find('//dialog//*[.="First finding"]');
      const isDrawn = `const canvas = document.querySelector('dialog canvas');
      return canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height / 4).data.some((value, at, all) => value < 64 && all[at | 3] === 255)`;
      await expect.poll(() => driver.executeScript(isDrawn), patiently).toBe(true);
      await click('//dialog//button[.="Download"]');
      expect(await savedFile()).toEqual({ name: FILE_NAME, bytes: pdf });
    },
  );
}
