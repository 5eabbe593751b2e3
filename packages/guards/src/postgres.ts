export {
  type PostgresPool,
  type PostgresStoreOptions,
  postgresStore,
} from './limiter/postgres/postgres-store.ts';
export { postgresSchema } from './limiter/postgres/schema.ts';
