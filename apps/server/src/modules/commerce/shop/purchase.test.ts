import { randomBytes } from 'node:crypto';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { makePdf } from '@postern/testkit/pdf';
import { describe, expect, it, onTestFinished } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedAccount, seedOffer, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const balanceOf = async (uid: string) => (await server.owner.api.accounts.get.query({ uid })).balance;

async function shop(credits: number, price: number, bytes = Buffer.from('made up')) {
  const uid = await seedAccount(server, credits);
  const offer = await seedOffer(server, uid, price, 'Figures.bin', bytes);
  return { uid, offer, customer: await signInCustomer(server, uid) };
}

describe('a purchase', () => {
  it('consumes the session, which then gets only that file', async () => {
    const { uid, offer, customer } = await shop(10, 3);
    const earlier = await (await signInCustomer(server, uid)).api.purchase.mutate(
      await seedOffer(server, uid, 1, 'a.txt', Buffer.from('a')),
    );
    const { purchase, ...receipt } = await customer.api.purchase.mutate(offer);

    expect(receipt).toEqual({ charged: 3, balance: 6, sessionConsumed: true });
    expect(await refusal(customer.api.purchase.mutate(offer))).toMatchObject({ httpStatus: 401 });
    expect(await refusal(customer.api.me.query())).toMatchObject({ httpStatus: 401 });
    expect((await customer.download(earlier.purchase.id)).status).toBe(401);
    expect(await (await customer.download(purchase.id)).text()).toBe('made up');
  });

  it('charges exactly one of several that race on one session', async () => {
    const { uid, customer } = await shop(10, 1);
    const offers = await Promise.all(
      [1, 2, 3, 4].map(() => seedOffer(server, uid, 1, 'a.txt', Buffer.from('a'))),
    );
    const statuses = offers.map((offer) =>
      customer.api.purchase.mutate(offer).then(
        () => 200,
        (error) => error.data.httpStatus,
      ),
    );
    expect((await Promise.all(statuses)).sort()).toEqual([200, 401, 401, 401]);
    expect(await balanceOf(uid)).toBe(9);
  });

  it('charges one document once, from two sessions at once', async () => {
    const { uid, offer, customer } = await shop(10, 3);
    const both = [customer, await signInCustomer(server, uid)].map(({ api }) => api.purchase.mutate(offer));
    expect((await Promise.all(both)).map(({ charged }) => charged).sort()).toEqual([0, 3]);
  });

  it('leaves the session active when the credits are too few', async () => {
    const { uid, offer, customer } = await shop(2, 3);
    expect(await refusal(customer.api.purchase.mutate(offer))).toMatchObject({ httpStatus: 402 });
    await server.owner.api.credits.topUp.mutate({ uid, amount: 1, idempotencyKey: 'k' });
    await customer.buy(offer.item);
    const { items } = await server.owner.api.credits.usage.query({ uid });
    expect(items.map((row) => [row.kind, row.creditsUsed, row.balanceAfter, row.reason])).toEqual([
      ['download', 3, 0, null],
      ['preview', 0, 3, null],
      ['top_up', -1, 3, null],
      ['download_failed', 0, 2, 'insufficient_credits'],
      ['sign_in', 0, 2, null],
      ['top_up', -2, 2, null],
    ]);
  });

  it.each([2, 4])('never charges %i when 3 was shown', async (price) => {
    const { uid, offer, customer } = await shop(10, 3);
    await server.owner.api.offers.update.mutate({ offerId: offer.item.offerId, price });
    expect(await refusal(customer.api.purchase.mutate(offer))).toMatchObject({ reason: 'preview_outdated' });
    expect(await balanceOf(uid)).toBe(10);
  });

  it('changes nothing if its receipt cannot be written', async () => {
    const { uid, offer, customer } = await shop(10, 3);
    const { database } = server;
    await database.exec('ALTER TABLE "Purchase" ADD CONSTRAINT broken CHECK (false) NOT VALID');
    onTestFinished(() => database.exec('ALTER TABLE "Purchase" DROP CONSTRAINT broken'));
    expect(await refusal(customer.api.purchase.mutate(offer))).toMatchObject({ httpStatus: 500 });
    expect(await customer.api.me.query()).toMatchObject({ balance: 10 });
    expect(await server.prisma.ledgerEntry.count({ where: { uid } })).toBe(1);
  });

  it('survives a dropped download: the whole file, one charge', async () => {
    const bytes = randomBytes(1_500_000);
    const { uid, offer, customer } = await shop(1, 1, bytes);
    const { purchase } = await customer.api.purchase.mutate(offer);
    const reader = (await customer.download(purchase.id)).body!.getReader();
    const start = (await reader.read()).value!;
    await reader.cancel();
    const rest = await customer.download(purchase.id, { range: `bytes=${start.length}-` });
    expect(rest.status).toBe(206);
    expect(Buffer.concat([start, Buffer.from(await rest.arrayBuffer())]).equals(bytes)).toBe(true);

    const later = await signInCustomer(server, uid);
    expect((await later.api.purchases.query({})).items).toEqual([purchase]);
    expect((await later.api.offers.query({})).items).toEqual([]);
    expect(await later.buy(offer.item)).toMatchObject({ charged: 0, purchase });
    expect((await later.download(purchase.id)).status).toBe(200);
    expect(await refusal(server.owner.api.offers.withdraw.mutate(offer.item))).toMatchObject({
      reason: 'offer_bought',
    });
  });

  it("reaches nothing of another customer's", async () => {
    const { offer, customer } = await shop(10, 1);
    const other = await signInCustomer(server, await seedAccount(server));
    expect(await refusal(other.api.preview.mutate(offer))).toMatchObject({ httpStatus: 404 });
    expect(await refusal(other.api.purchase.mutate(offer))).toMatchObject({ httpStatus: 404 });
    expect((await other.download((await customer.api.purchase.mutate(offer)).purchase.id)).status).toBe(404);
  });

  it('can be followed by another, where the workspace allows it', async () => {
    const { workspaceId, owner } = server;
    const { version: _, ...stored } = await owner.api.shop.settings.query({ workspaceId });
    const settings = { workspaceId, ...stored };
    await owner.api.shop.updateSettings.mutate({ ...settings, sessionBuysOnce: false });
    onTestFinished(() => owner.api.shop.updateSettings.mutate(settings));
    const { uid, offer, customer } = await shop(10, 3);
    await customer.api.purchase.mutate(offer);
    expect(
      await customer.api.purchase.mutate(await seedOffer(server, uid, 2, 'a.txt', Buffer.from('a'))),
    ).toMatchObject({ balance: 5 });
  });
});

it.each([
  ['preview', 20],
  ['purchase', 10],
] as const)('limits %s to %i a minute for an account', async (name, limit) => {
  const { uid, offer, customer } = await shop(0, 1);
  const call = (api: typeof customer.api) =>
    api[name].mutate(offer).then(
      () => 200,
      (error) => error.data.httpStatus,
    );
  for (let count = 0; count < limit; count++) expect(await call(customer.api)).not.toBe(429);
  expect(await call((await signInCustomer(server, uid)).api)).toBe(429);
  expect(await call((await shop(0, 1)).customer.api)).toBe(404);
});

it('sells a renamed offer under its new name', async () => {
  const uid = await seedAccount(server, 5);
  const offer = await seedOffer(server, uid, 2, 'Internal draft.pdf');
  await server.owner.api.offers.update.mutate({ offerId: offer.item.offerId, title: 'Study' });
  const customer = await signInCustomer(server, uid);
  const { purchase } = await customer.api.purchase.mutate({
    ...offer,
    ...(await customer.api.preview.mutate(offer)),
  });
  expect((await customer.download(purchase.id)).headers.get('content-disposition')).toContain('"Study.pdf"');
});

describe("an offer's preview", () => {
  it('is a watermarked picture of the first page alone', async () => {
    const pages = ['white', 'red'].map(
      (color) => (page) => page.rect(0, 0, 600, 800).fill(color).rect(0, 0, 100, 100).fill('blue'),
    );
    const uid = await seedAccount(server);
    const offer = await seedOffer(server, uid, 2, 'Study.pdf', await makePdf(pages, [600, 800]));
    const preview = await (await signInCustomer(server, uid)).api.preview.mutate(offer);
    expect(preview).toMatchObject({ title: 'Study', price: 2, pageCount: 2 });
    expect(preview.firstPage).toMatch(/^data:image\/jpeg;base64,\/9j\//);

    const context = createCanvas(900, 1200).getContext('2d');
    context.drawImage(await loadImage(Buffer.from(preview.firstPage!.split(',')[1]!, 'base64')), 0, 0);
    const reds = (...area: [number, number, number, number]) =>
      context.getImageData(...area).data.filter((_, index) => index % 4 === 0);
    expect(reds(20, 20, 1, 1)[0]).toBeLessThan(20);
    expect(Math.min(...context.getImageData(880, 1180, 1, 1).data)).toBeGreaterThan(245);
    expect(reds(350, 500, 200, 200).filter((red) => red < 235).length).toBeGreaterThan(2000);
  });

  it('has no picture for a PDF that cannot be read', async () => {
    const uid = await seedAccount(server);
    const preview = await (await signInCustomer(server, uid)).api.preview.mutate(
      await seedOffer(server, uid),
    );
    expect(preview).toMatchObject({ firstPage: null, pageCount: null });
  });
});
