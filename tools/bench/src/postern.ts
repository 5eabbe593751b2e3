// The server is an application and exports none of this. Here is all that the benchmark takes from it.
export { can } from '../../../apps/server/src/access/can.ts';
export { STAFF_POLICY } from '../../../apps/server/src/access/limits.ts';
export { CANDIDATE } from '../../../apps/server/src/access/targets.ts';
export type { Database } from '../../../apps/server/src/db/database.ts';
export { openDatabase } from '../../../apps/server/src/db/open-database.ts';
export { searchTermsOf } from '../../../apps/server/src/features/accounts/search-terms.ts';
export { createBareApp } from '../../../apps/server/src/http/create-app.ts';
export { registerTrpc } from '../../../apps/server/src/http/trpc-endpoint.ts';
export { createLogger } from '../../../apps/server/src/log.ts';
export { bareProcedure, router, staffProcedure } from '../../../apps/server/src/procedures.ts';
export { openServices, type Services } from '../../../apps/server/src/services.ts';
export { readSettings } from '../../../apps/server/src/settings.ts';
