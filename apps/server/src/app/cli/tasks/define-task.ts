import type { z } from 'zod';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import type { Services } from '../../../platform/services.ts';
import { installationOf } from '../../../platform/unbound.ts';

/** The part of a command that needs the database. Input and output are JSON, so that a server can run it. */
export type Task<Input, Output> = (services: Services, input: Input) => Promise<Output>;

export function defineTask<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: (scope: InstallationScope, input: z.output<Schema>, services: Services) => Promise<Output>,
): Task<z.input<Schema>, Output> {
  return async (services, input) => run(installationOf(services, null), schema.parse(input), services);
}
