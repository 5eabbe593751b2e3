import { createServer, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { startNginx } from '@postern/testkit/nginx';
import { lacks } from '@postern/testkit/programs';
import fc from 'fast-check';
import proxyAddr from 'proxy-addr';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClientKey } from '../index.ts';
import { listen } from '../testing/harness.ts';

const clientKey = createClientKey({
  trustedProxies: '10.0.0.0/8, fd00::/8, ::ffff:192.0.2.0/120,',
  onEvent() {},
});
const via = (forwarded: string | string[], peer = '10.0.0.1') =>
  clientKey(peer, { 'x-forwarded-for': forwarded });

test.each([
  '203.0.113.7:5001',
  ' 203.0.113.7:5002 ',
  '::ffff:203.0.113.7',
  '[::FFFF:cb00:7107]:443',
  '64:ff9b::203.0.113.7',
  'anything, 198.51.100.1,203.0.113.7',
  '198.51.100.1, 203.0.113.7, 10.9.9.9:80, [fd00::2]:80, 192.0.2.5',
])('%j is the client 203.0.113.7', (forwarded) => {
  expect(via(forwarded)).toBe('203.0.113.7');
});

test('repeated header lines are one list, and a mapped peer is still trusted', () => {
  expect(via(['198.51.100.1', '203.0.113.7', '10.0.0.2'], '::ffff:10.0.0.1')).toBe('203.0.113.7');
});

test('IPv6 is grouped by subnet', () => {
  const spellings = ['2001:db8:0:1ff::1', '2001:0DB8:0000:0100:0:0:0:2', '[2001:db8:0:142::3%eth0]:80'];
  expect(new Set(spellings.map((spelling) => via(spelling)))).toEqual(new Set(['2001:db8:0:100::/56']));
  expect(via('2001:db8:0:200::1')).toBe('2001:db8:0:200::/56');
  expect(createClientKey({ ipv6Prefix: 64 })('2001:db8:0:1ff::1', {})).toBe('2001:db8:0:1ff::/64');
});

test.each(['unknown', '', '1', '0x7f.1', '999.1.1.1', '[]'])(
  'the entry %j counts against the proxy',
  (junk) => {
    expect(via(`198.51.100.1, ${junk}`)).toBe('10.0.0.1');
  },
);

test('the header of an untrusted peer, or of none, is ignored', () => {
  expect(via('10.0.0.5', '203.0.113.7')).toBe('203.0.113.7');
  expect(clientKey(undefined, { 'x-forwarded-for': '203.0.113.7' })).toBe('unknown');
});

test.each([
  'nginx',
  '10.0.0.0/33',
  '10.0.0.1:80',
  '0.0.0.0/0',
  '::/0',
  '10.0.0.0/255.0.255.0',
  '10.0.0.0/0.0.0.0',
  '::1/255.0.0.0',
  'constructor',
])('trusting %j is refused by name', (bad) => {
  expect(() => createClientKey({ trustedProxies: [bad] })).toThrow(`"${bad}"`);
});

test.each([
  ['as the peer', '198.51.100.9', ''],
  ['behind a trusted proxy', '10.0.0.1', ', 198.51.100.9'],
])('an unlisted hop %s gets one warning and no trust', (_where, peer, suffix) => {
  const onEvent = vi.fn();
  const keyOf = createClientKey({ trustedProxies: ['10.0.0.1'], onEvent });
  const visit = (client: number) => keyOf(peer, { 'x-forwarded-for': `203.0.113.${client}${suffix}` });
  for (let count = 0; count < 50; count++) visit(1);
  expect(onEvent).not.toHaveBeenCalled();

  expect(new Set(Array.from({ length: 50 }, (_, client) => visit(client)))).toEqual(
    new Set(['198.51.100.9']),
  );
  const message = expect.stringMatching(/198\.51\.100\.9.*TRUSTED_PROXIES/);
  expect(onEvent.mock.calls).toEqual([[{ type: 'unlisted_proxy', hop: '198.51.100.9', message }]]);
});

test('presets, netmasks and counts of hops pick the address that Express picks', () => {
  const address = fc.constantFrom(
    ...[
      '127.0.0.1',
      '127.9.9.9',
      '::1',
      '169.254.1.1',
      'fe80::1',
      '10.0.0.2',
      '10.0.0.200',
      '::ffff:10.0.0.2',
    ],
    ...['172.16.0.1', '172.32.0.1', '192.168.1.1', 'fd00::5', '203.0.113.7', '2001:db8::1'],
  );
  const ranges = ['loopback', 'linklocal', 'uniquelocal', '10.0.0.2/255.255.255.192', '172.0.0.0/255.0.0.0'];
  const trust = fc.oneof(fc.subarray(ranges), fc.nat(4));
  const quiet = { ipv6Prefix: 128, onEvent() {} };
  fc.assert(
    fc.property(trust, address, fc.array(address, { maxLength: 4 }), (trusted, remoteAddress, chain) => {
      const headers = { 'x-forwarded-for': chain.join(', ') };
      const byCount = typeof trusted === 'number';
      const theirs = proxyAddr(
        { headers, socket: { remoteAddress } },
        byCount ? (_, hop) => hop < trusted : trusted,
      );
      const ours = createClientKey({
        ...quiet,
        ...(byCount ? { trustedHops: trusted } : { trustedProxies: trusted }),
      });
      expect(ours(remoteAddress, headers)).toBe(createClientKey(quiet)(theirs, {}));
    }),
    { seed: 14, numRuns: 1000 },
  );
});

test('a count of hops needs no socket, and leaves out what the client wrote', () => {
  const keyOf = createClientKey({ trustedHops: 2 });
  expect(keyOf(undefined, { 'x-forwarded-for': '198.51.100.1, 203.0.113.7, 192.0.2.1' })).toBe('203.0.113.7');
});

test("a platform's header names the client, and with trusted proxies only theirs does", () => {
  const headers = { 'cf-connecting-ip': '203.0.113.7', 'x-forwarded-for': '198.51.100.1' };
  expect(createClientKey({ header: 'CF-Connecting-IP' })(undefined, headers)).toBe('203.0.113.7');
  const keyOf = createClientKey({ header: 'cf-connecting-ip', trustedProxies: 'loopback' });
  expect([keyOf('127.0.0.1', headers), keyOf('192.0.2.9', headers)]).toEqual(['203.0.113.7', '192.0.2.9']);
});

test.each([{}, { header: 'x-real-ip' }, { trustedHops: 1 }])(
  'with %j, having no address is warned of once',
  (options) => {
    const onEvent = vi.fn();
    const keyOf = createClientKey({ ...options, onEvent });
    expect([keyOf(undefined, {}), keyOf(undefined, {})]).toEqual(['unknown', 'unknown']);
    expect(onEvent.mock.calls).toEqual([
      [{ type: 'no_client_address', message: expect.stringContaining('trustedHops') }],
    ]);
  },
);

// Only Linux answers on all of 127.0.0.0/8, which gives the clients addresses of their own.
test.skipIf(lacks('nginx') || process.platform !== 'linux')(
  'behind nginx, no client picks its key',
  async () => {
    const keyOf = createClientKey({ trustedProxies: ['127.0.0.1'] });
    const app = await listen(
      createServer((req, res) => res.end(keyOf(req.socket.remoteAddress, req.headers))),
    );
    const nginx = await startNginx({ upstreamPorts: [app.port] });
    onTestFinished(() => nginx.stop());
    const ask = (url: string, localAddress: string, headers = {}) =>
      new Promise((resolve) => get(url, { localAddress, headers }, (response) => resolve(text(response))));

    const forged = { 'x-forwarded-for': '203.0.113.7, 127.0.0.1' };
    expect(await ask(nginx.url, '127.0.0.2')).toBe('127.0.0.2');
    expect(await ask(nginx.url, '127.0.0.3', forged)).toBe('127.0.0.3');
    expect(await ask(app.url, '127.0.0.3', forged)).toBe('127.0.0.3');
  },
);
