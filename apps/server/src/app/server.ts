import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { scheduleBackups } from '../platform/backups/schedule.ts';
import { drain } from '../platform/http/drain.ts';
import type { WebApps } from '../platform/http/web-apps.ts';
import { builtWebApps } from '../platform/http/web-apps.ts';
import { releaseClaims } from '../platform/jobs/queue.ts';
import { startWorkers } from '../platform/jobs/start-workers.ts';
import type { DestinationStream } from '../platform/log.ts';
import { createLogger } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import { openServices, publicUrlOf } from '../platform/services.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';
import { installationOf, storeOf } from '../platform/unbound.ts';
import { serveCommands } from './cli/control-socket.ts';
import { createApp } from './create-app.ts';
import { ALL_JOBS, FEATURES } from './features.ts';
import { startPurging } from './privacy/purge.ts';
import { prepareSetup } from './setup/prepare-setup.ts';

export interface ServerOptions {
  webApps?: WebApps;
  logDestination?: DestinationStream;
}

export interface RunningServer {
  app: FastifyInstance;
  services: Services;
  port: number;
  /** Present until the first admin exists. */
  setupUrl: string | undefined;
  /** Finishes the calls in flight first. */
  close(): Promise<void>;
}

// With Node's default of 511, part of a burst of a thousand connections is reset.
const CONNECTION_BACKLOG = 4096;

async function listen(app: FastifyInstance, { HOST, PORT }: Settings): Promise<number> {
  await app.ready();
  await app
    .listen({ host: HOST, port: PORT, backlog: CONNECTION_BACKLOG })
    .catch((error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.code;
      throw new StartupError(`HOST, PORT: cannot listen on ${HOST}, port ${PORT} (${cause}).`);
    });
  return (app.server.address() as AddressInfo).port;
}

export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  const services = await openServices(settings, createLogger(settings, options.logDestination), FEATURES);
  const closers: (() => Promise<unknown>)[] = [services.close];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const setupToken = await prepareSetup(installationOf(services, null), settings);
    const app = await createApp(services, options.webApps ?? builtWebApps);
    closers.push(() => drain(app));
    const port = await listen(app, settings);
    services.publicUrl = publicUrlOf(settings, port);
    const { database } = storeOf(services);
    if (database.kind === 'embedded') await releaseClaims(database);
    closers.push(startWorkers(services, ALL_JOBS));
    for (const { background } of FEATURES)
      if (background) closers.push(background({ installation: installationOf(services, null), services }));
    // Closed before the workers, which would otherwise wait for each mail's turn.
    closers.push(async () => services.mailer?.close());
    closers.push(startPurging(installationOf(services, null), services.log));
    closers.push(await serveCommands(services), scheduleBackups(services));
    // After the "#", the token reaches no proxy's log.
    const setupUrl = setupToken && `${services.publicUrl}/admin/setup#${setupToken}`;
    return { app, services, port, setupUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}
