import { connect } from 'node:net';
import { MAX_JSON_BYTES, MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { seedCandidate, uploadPath } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { countJsonValues, MAX_JSON_VALUES } from './json-values.ts';

const server = useServer();

async function rename(body: object) {
  const response = await server.owner.fetch('/admin/trpc/auth.rename', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Renamed', ...body }),
  });
  return { status: response.status, message: (await response.json()).error?.message };
}

it('refuses a small body that holds too many values', async () => {
  expect(await rename({ padding: Array(MAX_JSON_VALUES - 10).fill(0) })).toEqual({ status: 200 });
  expect(await rename({ padding: Array(MAX_JSON_VALUES).fill(0) })).toEqual({
    status: 413,
    message: `The request holds more than ${MAX_JSON_VALUES} values.`,
  });
});

it('counts a text as one value, whatever is in it', () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', ',', '[', '{', 'a') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      expect(countJsonValues(JSON.stringify(texts))).toBe(texts.length + 1);
    }),
    { seed: 1 },
  );
});

it.each([
  ['JSON', MAX_JSON_BYTES],
  ['an upload', MAX_UPLOAD_BYTES],
])('lets the sender of too much (%s) finish, so that a proxy passes the 413 on', async (kind, limit) => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const path = kind === 'JSON' ? '/admin/trpc/auth.rename' : uploadPath(candidateId);
  const socket = connect(server.port, '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  let received = '';
  const collect = (part: unknown) => {
    received += part;
  };
  socket.on('data', collect).on('error', collect);

  const size = 2 * limit;
  const headers = `cookie: ${server.owner.cookie}\r\ncontent-type: application/json\r\nx-file-name: a.txt`;
  socket.write(`POST ${path} HTTP/1.1\r\nhost: a\r\n${headers}\r\ntransfer-encoding: chunked\r\n\r\n`);
  socket.write(`${size.toString(16)}\r\n${' '.repeat(size)}\r\n0\r\n\r\n`);
  socket.write('GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n');
  await expect.poll(() => received, { timeout: 30_000 }).toMatch(/^HTTP\/1.1 413 .*HTTP\/1.1 200 /s);
});
