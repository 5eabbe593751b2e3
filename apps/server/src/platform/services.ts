import { EventEmitter } from 'node:events';
import {
  type ClientKey,
  createClientKey,
  type GuardEvent,
  type GuardEventHook,
  type MeteringLimiter,
} from '@postern/guards';
import type { FindGrant } from './access/find-grant.ts';
import { createGrantFinder } from './access/find-grant.ts';
import type { FindServiceKey } from './access/find-service-key.ts';
import { createServiceKeyFinder } from './access/find-service-key.ts';
import type { FindSession } from './access/find-session.ts';
import { createSessionFinder } from './access/find-session.ts';
import type { Firebase } from './access/open-firebase.ts';
import { openFirebase } from './access/open-firebase.ts';
import { openLimiter } from './access/open-limiter.ts';
import { openJournal } from './backups/journal/open-journal.ts';
import { openDatabase } from './db/open-database.ts';
import type { Feature } from './feature.ts';
import type { MaintenanceWatch } from './http/watch-maintenance.ts';
import { watchMaintenance } from './http/watch-maintenance.ts';
import type { Logger } from './log.ts';
import type { Mailer } from './mail/mailer.ts';
import { createMailer } from './mail/mailer.ts';
import { createPace } from './mail/pace.ts';
import type { Settings } from './settings.ts';
import { attachStore } from './unbound.ts';

/** What one running Postern shares between its requests. The database is not among it: see `unbound.ts`. */
export interface Services {
  settings: Settings;
  /** The origin that links start with. */
  publicUrl: string;
  log: Logger;
  limiter: MeteringLimiter;
  mailer: Mailer | undefined;
  clientKey: ClientKey;
  findSession: FindSession;
  findServiceKey: FindServiceKey;
  findGrant: FindGrant;
  firebase: Firebase | undefined;
  unlistedProxy: { hop: string | null };
  maintenance: MaintenanceWatch;
  guardEvents: EventEmitter<{ event: [GuardEvent] }>;
  onGuardEvent: GuardEventHook;
  close(): Promise<void>;
}

export function publicUrlOf({ PUBLIC_URL, HOST }: Settings, port: number): string {
  const reachable = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return PUBLIC_URL ?? `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

export async function openServices(settings: Settings, log: Logger, features: Feature[]): Promise<Services> {
  const database = await openDatabase(settings);
  const journal = await openJournal(settings, { database, features }, log).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  const maintenance = await watchMaintenance(database);
  const guardEvents: Services['guardEvents'] = new EventEmitter();
  const unlistedProxy: Services['unlistedProxy'] = { hop: null };
  const onEvent: GuardEventHook = (event) => {
    if (event.type === 'unlisted_proxy') unlistedProxy.hop = event.hop;
    if ('message' in event) log.warn({ event: event.type }, event.message);
    guardEvents.emit('event', event);
  };
  const limiter = await openLimiter(settings, { onEvent });

  const services: Services = {
    settings,
    publicUrl: publicUrlOf(settings, settings.PORT),
    log,
    limiter,
    mailer: createMailer(
      settings,
      createPace(database, settings, (err) => log.error({ err }, 'The pace of mail cannot be kept')),
    ),
    clientKey: createClientKey({ trustedProxies: settings.TRUSTED_PROXIES, onEvent }),
    findSession: createSessionFinder(database),
    findServiceKey: createServiceKeyFinder(database),
    findGrant: createGrantFinder(database),
    firebase: await openFirebase(settings, log),
    unlistedProxy,
    maintenance,
    guardEvents,
    onGuardEvent: onEvent,
    async close() {
      await maintenance.stop();
      await limiter.close();
      await journal.close();
      await database.close();
    },
  };
  return attachStore(services, { database, features, onCommit: journal.write });
}
