// The server is an application and exports none of this. Here is all that the benchmark takes from it.

export { FEATURES } from '../../../apps/server/src/app/features.ts';
export { searchTermsOf } from '../../../apps/server/src/modules/commerce/accounts/search-terms.ts';
export { staffProcedure } from '../../../apps/server/src/modules/identity/index.ts';
export { can } from '../../../apps/server/src/platform/access/can.ts';
export { STAFF_POLICY } from '../../../apps/server/src/platform/access/limits.ts';
export { CANDIDATE } from '../../../apps/server/src/platform/access/targets.ts';
export type { Database } from '../../../apps/server/src/platform/db/database.ts';
export { openDatabase } from '../../../apps/server/src/platform/db/open-database.ts';
export { createBareApp } from '../../../apps/server/src/platform/http/create-bare-app.ts';
export { registerTrpc } from '../../../apps/server/src/platform/http/trpc-endpoint.ts';
export { createLogger } from '../../../apps/server/src/platform/log.ts';
export { longReport } from '../../../apps/server/src/platform/pdf/long-report.fixture.ts';
export { reportSpec } from '../../../apps/server/src/platform/pdf/report-spec.ts';
export { bareProcedure, router } from '../../../apps/server/src/platform/procedures.ts';
export { openServices, type Services } from '../../../apps/server/src/platform/services.ts';
export { readSettings } from '../../../apps/server/src/platform/settings.ts';
export { storeOf } from '../../../apps/server/src/platform/unbound.ts';
