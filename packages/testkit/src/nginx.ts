import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startDaemon } from './daemon.ts';
import { requireProgram } from './programs.ts';

export interface TestNginx {
  url: string;
  port: number;
  stop(): Promise<void>;
}

export interface NginxOptions {
  /** Loopback ports to spread requests over, in turn. One that refuses a connection is skipped. */
  upstreamPorts: number[];
  /** Where to listen, if the upstreams had to know it beforehand. */
  port?: number;
  /** Further directives for the `location` block. */
  directives?: string;
}

const TEMP_PATHS: string[] = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

// One process in the foreground, so that killing it leaves no worker behind.
function configuration({ upstreamPorts, directives = '' }: NginxOptions, port: number): string {
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log stderr notice;
    events { worker_connections 1024; }
    http {
      access_log off;
      ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join('\n')}
      upstream replicas {
        ${upstreamPorts.map((upstream) => `server 127.0.0.1:${upstream} max_fails=0;`).join('\n')}
        keepalive 64;
      }
      server {
        listen 127.0.0.1:${port};
        client_max_body_size 30m;
        location / {
          proxy_pass http://replicas;
          proxy_http_version 1.1;
          proxy_set_header Connection "";
          proxy_set_header Host $http_host;
          proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
          ${directives}
        }
      }
    }`;
}

/** nginx as a reverse proxy on a loopback port, set up as docs/proxies.md advises. */
export async function startNginx(options: NginxOptions): Promise<TestNginx> {
  const folder = mkdtempSync(join(tmpdir(), 'postern-nginx-'));
  chmodSync(folder, 0o755);
  const port = options.port ?? (await freePort());
  writeFileSync(join(folder, 'nginx.conf'), configuration(options, port));
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  // It logs its limits once the port is open.
  const daemon = await startDaemon(requireProgram('nginx'), args, { ready: /getrlimit|OS: / });

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async stop() {
      await daemon.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
