import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { useServer } from '../../../testing/use-server.ts';
import { seedAgreed } from './reports.fixture.ts';

const server = useServer();
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4AWM4AQQAB9UDIbj71j4AAAAASUVORK5CYII=',
  'base64',
);
const setLogo = (png: Buffer | null) =>
  server.owner.api.reports.setLogo.mutate({
    workspaceId: server.workspaceId,
    base64: png?.toString('base64') ?? null,
  });

it('heads the page and later PDFs, until it is removed', async () => {
  const { ada } = await seedAgreed(server);
  const hasImage = async () =>
    (await (await ada.fetchPdf((await ada.read())!.id)).text()).includes('/Subtype /Image');
  const onPage = async () => (await ada.holder.api.candidate.report.query()).logo;
  await ada.release();
  await setLogo(PIXEL);
  expect(await onPage()).toBe(`data:image/png;base64,${PIXEL.toString('base64')}`);
  expect(await hasImage()).toBe(false);
  await ada.release();
  expect(await hasImage()).toBe(true);
  await setLogo(null);
  expect(await onPage()).toBeNull();
});

it.each([
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['an empty file', Buffer.alloc(0)],
  ['a PNG cut short', PIXEL.subarray(0, 45)],
  ['a PNG of huge dimensions', Buffer.from(PIXEL).fill(0x7f, 16, 24)],
])('refuses %s', async (_name, bytes) => {
  expect(await refusal(setLogo(bytes))).toMatchObject({ reason: 'logo_unusable' });
});
