import { Webhook } from 'standardwebhooks';
import { expect, expectTypeOf, it } from 'vitest';
import { verifyWebhook } from './index.ts';

const secret = `whsec_${btoa('a made-up secret of some length')}`;
const body = JSON.stringify({ id: 'evt_1', type: 'consent.given', data: { candidateId: 'made-up' } });

function signed(at = new Date()) {
  return {
    'Webhook-Id': 'evt_1',
    'Webhook-Timestamp': String(Math.floor(at.getTime() / 1000)),
    'Webhook-Signature': new Webhook(secret).sign('evt_1', at, body),
  };
}

it('gives a typed event, from text or bytes and either kind of headers', () => {
  const event = verifyWebhook(body, signed(), secret);
  expect(event).toEqual(JSON.parse(body));
  if (event.type === 'consent.given') expectTypeOf(event.data.candidateId).toEqualTypeOf<string>();
  expect(verifyWebhook(new TextEncoder().encode(body), new Headers(signed()), `${secret}\n`)).toEqual(event);
});

it('refuses a changed, old, unsigned or foreign delivery', () => {
  for (const verify of [
    () => verifyWebhook(body.replace('given', 'withdrawn'), signed(), secret),
    () => verifyWebhook(body, signed(new Date(Date.now() - 6 * 60_000)), secret),
    () => verifyWebhook(body, {}, secret),
    () => verifyWebhook(body, signed(), `whsec_${btoa('another made-up secret, as long')}`),
  ])
    expect(verify).toThrow(expect.objectContaining({ reason: 'invalid_signature' }));
});

it("tells the caller's own mistakes from a bad delivery", () => {
  expect(() => verifyWebhook(JSON.parse(body), signed(), secret)).toThrow(/not parsed JSON/);
  expect(() => verifyWebhook(body, signed(), '')).toThrow(/starts with whsec_/);
});
