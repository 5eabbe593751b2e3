import { expect } from 'vitest';
import { launchBrowser, openPage } from '../../packages/testkit/src/browser.ts';
import { makePdf } from '../../packages/testkit/src/pdf.ts';
import { ADMIN, type serve } from './outside.ts';

export function twoPagePdf() {
  return makePdf(['A made-up report', 'Its second page']);
}

/** Delivers a report by link, and uses both web apps in a browser. */
export async function expectMainJob({ url, cookie, workspaceId, mutate }: Awaited<ReturnType<typeof serve>>) {
  const engagement = await mutate('engagements.create', {
    workspaceId,
    title: 'Team lead',
    companyName: 'Example Ltd',
  });
  const candidate = await mutate('candidates.create', { engagementId: engagement.id, name: 'Mara Example' });
  const upload = await fetch(`${url}/admin/files/documents?subjectType=candidate&subjectId=${candidate.id}`, {
    method: 'POST',
    headers: { cookie, 'x-file-name': 'Feedback.pdf' },
    body: await twoPagePdf(),
  });
  await mutate('documents.release', { documentId: (await upload.json()).id, audience: 'candidate' });
  const link = await mutate('links.issue', { audience: 'candidate', targetId: candidate.id });

  const browser = await launchBrowser();
  try {
    const portal = await openPage(browser, { size: 'phone' });
    await portal.goto(link.url);
    await portal.getByRole('button', { name: /^Read/ }).click();
    await portal.getByText('A made-up report').waitFor();

    const dashboard = await openPage(browser);
    await dashboard.goto(url);
    await dashboard.getByLabel('E-mail').fill(ADMIN.email);
    await dashboard.locator('input[type=password]').fill(ADMIN.password);
    await dashboard.keyboard.press('Enter');
    await dashboard.getByRole('link', { name: 'Engagements', exact: true }).click();
    expect(await dashboard.getByText('Team lead').first().textContent()).toContain('Team lead');
  } finally {
    await browser.close();
  }
}
