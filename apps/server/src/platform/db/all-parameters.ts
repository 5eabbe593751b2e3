/** What PostgreSQL's protocol allows in one statement. */
const MAX_PARAMETERS = 65_535;

interface Adapter {
  getConnectionInfo(): object;
}

/**
 * Prisma stops at half of that. It loads a relation with two parameters for each row and cannot split them,
 * so it would fail from 16,383 rows on, and now does from 32,767.
 */
export function withAllParameters<Factory extends { connect(): Promise<object> }>(factory: Factory): Factory {
  const connect = factory.connect.bind(factory);
  return Object.assign(factory, {
    async connect() {
      const adapter = (await connect()) as Adapter;
      const info = { ...adapter.getConnectionInfo(), maxBindValues: MAX_PARAMETERS };
      return Object.assign(adapter, { getConnectionInfo: () => info });
    },
  });
}
