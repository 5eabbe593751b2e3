import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { MAX_UPLOAD_BYTES } from '@postern/contract/limits';
import { createCertificate } from '@postern/testkit/certificate';
import { freePort, startDaemon } from '@postern/testkit/daemon';
import { lacks, requireProgram } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { tokenOf } from './testing/clients.ts';
import { PDF_BYTES, seedCandidate, uploadPath } from './testing/seed.ts';
import { startTestServer } from './testing/server.ts';

const HOST = 'reports.example.com';

const shipped = (name: string) => readFileSync(new URL(`../../../deploy/${name}`, import.meta.url), 'utf8');

function senderTo(port: number, cert: string) {
  return async function send(path: string, headers = {}, body?: Buffer, localAddress = '127.0.0.2') {
    const tls = { servername: HOST, ca: cert, localAddress };
    const outgoing = request({
      host: '127.0.0.1',
      port,
      path,
      method: body ? 'POST' : 'GET',
      headers: { host: HOST, ...headers },
      ...tls,
    });
    const [response] = await once(outgoing.end(body), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
}

/** Runs deploy/nginx.conf with only its ports and paths changed. */
async function startDeployedNginx(upstreamPort: number) {
  const folder = mkdtempSync(join(process.env.POSTERN_TEST_FOLDER!, 'nginx-'));
  const [httpPort, port] = [await freePort(), await freePort()];
  const { cert } = createCertificate(folder, HOST);

  const site = shipped('nginx.conf')
    .replace(/listen 80;/, `listen 127.0.0.1:${httpPort};`)
    .replace(/listen 443/, `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:3000', `127.0.0.1:${upstreamPort}`)
    .replaceAll(/\/etc\/ssl\/postern|\/var\/log\/nginx/g, folder);
  const temp = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${name};`)
    .join('');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
     http { access_log ${folder}/postern.log; ${temp} ${site} }`,
  );
  const nginx = await startDaemon(
    requireProgram('nginx'),
    ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    { ready: /getrlimit|OS: / },
  );
  onTestFinished(() => nginx.stop('SIGKILL'));

  return {
    send: senderTo(port, cert),
    httpPort,
    logs: () => nginx.output() + readFileSync(join(folder, 'postern.log'), 'utf8'),
  };
}

/** Runs deploy/Caddyfile on loopback, with a certificate of its own. */
async function startDeployedCaddy(upstreamPort: number) {
  const folder = mkdtempSync(join(process.env.POSTERN_TEST_FOLDER!, 'caddy-'));
  const [httpPort, port] = [await freePort(), await freePort()];
  const { cert } = createCertificate(folder, HOST);
  const options = [
    'admin off',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `https_port ${port}`,
    'auto_https disable_certs',
  ];
  writeFileSync(
    join(folder, 'Caddyfile'),
    shipped('Caddyfile')
      .replace(/^\{$/m, `{\n${options.join('\n')}`)
      .replace('127.0.0.1:3000', `127.0.0.1:${upstreamPort}\ntls fullchain.pem privkey.pem`),
  );
  const caddy = await startDaemon(requireProgram('caddy'), ['run'], {
    cwd: folder,
    env: { HOME: folder },
    ready: /serving initial configuration/,
  });
  onTestFinished(() => caddy.stop('SIGKILL'));
  return { send: senderTo(port, cert), httpPort, logs: caddy.output };
}

it.for([
  { proxy: 'nginx', start: startDeployedNginx, logged: /GET \/portal\/candidate 502/ },
  { proxy: 'caddy', start: startDeployedCaddy, logged: /"status":502/ },
] as const)(
  'works behind the shipped $proxy configuration, which logs no token',
  async ({ proxy, start, logged }, { skip }) => {
    skip(lacks(proxy, 'openssl'));
    const server = await startTestServer({ env: { PUBLIC_URL: `https://${HOST}` } });
    onTestFinished(server.close);
    const { send, httpPort, logs } = await start(server.port);
    const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
    const { url } = await server.owner.api.links.issue.mutate({
      audience: 'candidate',
      targetId: candidateId,
    });
    const path = new URL(url).pathname;

    const staff = { cookie: server.owner.cookie, origin: `https://${HOST}`, 'x-file-name': 'Large.pdf' };
    expect(
      await send(uploadPath(candidateId), staff, Buffer.concat([PDF_BYTES], MAX_UPLOAD_BYTES)),
    ).toMatchObject({ status: 200 });
    const plain = await fetch(`http://127.0.0.1:${httpPort}${path}`, { redirect: 'manual' });
    expect(plain.headers.get('location')).toMatch(new RegExp(`^https://[^/]+${path}$`));
    if (proxy === 'nginx') expect(plain.headers.get('location')).toBe(url);

    expect(await send(path)).toMatchObject({ status: 200 });
    const guess = path.replace(tokenOf(url), '0'.repeat(64));
    const statuses: number[] = [];
    for (let visit = 0; visit < 61; visit++)
      statuses.push((await send(guess, { 'x-forwarded-for': `203.0.113.${visit}` })).status);
    expect(statuses).toEqual([...Array(60).fill(404), 429]);
    expect(await send(path, {}, undefined, '127.0.0.3')).toMatchObject({ status: 200 });

    await server.close();
    expect(await send(path)).toMatchObject({ status: 502 });
    await expect.poll(logs).toMatch(logged);
    expect(logs()).not.toContain(tokenOf(url));
  },
);

it.skipIf(lacks('compose'))('Compose hands every setting to both replicas, and mounts BACKUP_DIR', () => {
  const folder = join(mkdtempSync(join(process.env.POSTERN_TEST_FOLDER!, 'compose-')), 'deploy');
  mkdirSync(folder);
  writeFileSync(join(folder, 'compose.yaml'), shipped('compose.yaml'));
  function replicasWith(settings: object) {
    const all = { PUBLIC_URL: `https://${HOST}`, POSTGRES_PASSWORD: 'madeup', PORT: '1', ...settings };
    writeFileSync(
      join(folder, '.env'),
      Object.entries(all)
        .map((pair) => pair.join('='))
        .join('\n'),
    );
    const options = { cwd: folder, env: { HOME: folder }, encoding: 'utf8' } as const;
    const { services } = JSON.parse(
      execFileSync(requireProgram('compose'), ['config', '--format', 'json'], options),
    );
    return [services['postern-1'], services['postern-2']];
  }

  const settings = {
    FIREBASE_PROJECT_ID: 'made-up',
    BACKUP_DIR: '/mnt/backups',
    BACKUP_KEEP: '7',
    ADMIN_EMAIL: 'a@example.com',
  };
  for (const { environment, volumes } of replicasWith(settings)) {
    expect(environment).toMatchObject({ ...settings, PORT: '3000' });
    expect(volumes).toMatchObject([
      { target: '/data' },
      { type: 'bind', source: '/mnt/backups', target: '/mnt/backups' },
    ]);
  }
  expect(replicasWith({})[0].volumes).toMatchObject([{ type: 'volume' }, { type: 'volume' }]);
});
