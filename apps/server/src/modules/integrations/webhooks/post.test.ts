import { startReceiver } from '@postern/testkit/receiver';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isAllowedHost, isPublicAddress } from './address-rule.ts';
import { lookUpPublic, post } from './post.ts';

const dns = vi.hoisted(() => ({ addresses: ['127.0.0.1'] }));
vi.mock('node:dns', async (original) => ({
  ...(await original<object>()),
  lookup(_host: string, _options: object, done: (error: Error | null, found?: object[]) => void) {
    const found = dns.addresses.map((address) => ({ address, family: 4 }));
    if (found.length > 0) setImmediate(done, null, found);
    else setImmediate(done, Object.assign(new Error('Not found'), { code: 'ENOTFOUND' }));
  },
}));

describe('the rule, as a function', () => {
  it('takes only public addresses', () => {
    const refused = [
      ...['0.0.0.0', '127.0.0.1', '127.255.0.9', '10.0.0.7', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
      ...['100.64.0.1', '169.254.169.254', '168.63.129.16', '192.0.0.192', '198.18.0.1', '224.0.0.1'],
      ...['240.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fd00:ec2::254', 'fec0::1', 'ff02::1'],
      ...['::ffff:10.0.0.7', '::10.0.0.7', '64:ff9b::a00:7', '2002:a00:7::', '2001::1', 'no address', ''],
    ];
    expect(refused.filter(isPublicAddress)).toEqual([]);
    const open = ['93.184.215.14', '172.32.0.1', '100.128.0.1', '2606:2800:21f::1'];
    expect(open.filter(isPublicAddress)).toEqual(open);
  });

  it('allows a named host exactly, for all ports or for one', () => {
    const allows = (url: string) => isAllowedHost(new URL(url), ['ats.internal', 'hr.internal:443', '[::1]']);
    const allowed = ['http://ATS.internal:81/x', 'https://hr.internal', 'http://[0::1]:9'];
    expect(allowed.filter(allows)).toEqual(allowed);
    const others = ['http://hr.internal', 'http://a.ats.internal', 'http://ats.internal@other.test'];
    expect(others.filter(allows)).toEqual([]);
  });

  it('hands the socket the addresses that it checked, and none if one is private', async () => {
    const lookUp = (...addresses: string[]) => {
      dns.addresses = addresses;
      return new Promise((resolve) =>
        lookUpPublic('ats.test', { all: true }, (error, found) => resolve(error ? 'refused' : found)),
      );
    };
    expect(await lookUp('93.184.215.14')).toEqual([{ address: '93.184.215.14', family: 4 }]);
    expect(await lookUp('93.184.215.14', '10.0.0.7')).toBe('refused');
  });
});

// Every address here leads to the test's own receiver, so a broken rule reaches nothing else.
describe('an attempt', () => {
  async function setUp() {
    dns.addresses = ['127.0.0.1'];
    const receiver = await startReceiver();
    onTestFinished(receiver.stop);
    const send = (origin: string, allowedHosts: string[] = [], signal = new AbortController().signal) =>
      post({ url: `${origin}:${receiver.port}/`, headers: {}, body: '{}', allowedHosts, signal });
    return { receiver, send };
  }

  it('refuses loopback however it is spelt, and a name that leads there', async () => {
    const { receiver, send } = await setUp();
    for (const host of ['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '[::ffff:127.0.0.1]', 'localhost'])
      expect([host, (await send(`http://${host}`, ['ats.internal'])).problem]).toEqual([
        host,
        'private_address',
      ]);
    expect(receiver.requests).toEqual([]);
    expect(await send('http://127.0.0.1', ['127.0.0.1'])).toEqual({ httpStatus: 204, problem: null });
  });

  it('follows no redirect', async () => {
    const { receiver, send } = await setUp();
    receiver.answer = () => 307;
    expect(await send('http://127.0.0.1', ['127.0.0.1'])).toEqual({ httpStatus: 307, problem: 'redirect' });
    expect(receiver.requests).toHaveLength(1);
  });

  it('names what went wrong', async () => {
    const { receiver, send } = await setUp();
    expect((await send('https://127.0.0.1', ['127.0.0.1'])).problem).toBe('certificate');
    dns.addresses = [];
    expect((await send('http://localhost')).problem).toBe('unknown_host');

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    receiver.answer = () => new Promise(() => vi.advanceTimersByTime(15_000));
    expect((await send('http://127.0.0.1', ['127.0.0.1'])).problem).toBe('timeout');
  });
});
