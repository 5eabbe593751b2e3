import type { AnyTRPCProcedure, AnyTRPCRouter } from '@trpc/server';
import manifest from '../../../package.json' with { type: 'json' };
import type { FileRoute } from '../../platform/http/file-routes.ts';
import { describeEvents } from './events.ts';
import { describeFileRoute, describeProcedure, type Operation, PARAMETERS } from './operations.ts';
import { describeRefusals } from './refusals.ts';
import { Components } from './schemas.ts';

export interface StaffApi {
  router: AnyTRPCRouter;
  files: FileRoute[];
}

const INTRODUCTION = `What staff and services can do in Postern.

Post a procedure's input as JSON, and find its output under \`result.data\`. A list answers with \`items\` and a
\`nextCursor\`, which is the \`cursor\` of the next page. Times are ISO 8601. Answers may gain fields, and the feed
may gain types of event. The server checks more than a schema can say, and names each bad field in its refusal.`;

/** The OpenAPI document, from the schemas and guards that the server runs. */
export function describeApi({ router, files }: StaffApi, publicUrl: string, cookieName: string): object {
  const components = new Components();
  const webhooks = describeEvents(components);
  const { responses, byStatus } = describeRefusals(components);
  const paths: Record<string, Record<string, Operation>> = {};
  const tags = new Set<string>();

  function add(url: string, method: string, operation: Operation): void {
    paths[url] = {
      ...paths[url],
      [method]: { ...operation, responses: { ...operation.responses, ...byStatus } },
    };
    for (const tag of operation.tags) tags.add(tag);
  }

  for (const [path, procedure] of Object.entries<AnyTRPCProcedure>(router._def.procedures))
    add(`/admin/trpc/${path}`, 'post', describeProcedure(components, path, procedure));
  for (const route of files.filter(({ url }) => url.startsWith('/admin/')))
    add(
      route.url.replace(/:(\w+)/g, '{$1}'),
      route.method.toLowerCase(),
      describeFileRoute(components, route),
    );

  return {
    openapi: '3.1.0',
    info: {
      title: 'Postern',
      version: manifest.version,
      description: INTRODUCTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: publicUrl }],
    security: [{ bearer: [] }, { session: [] }],
    tags: [...tags].sort().map((name) => ({ name })),
    paths,
    webhooks,
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: "A service's API key, or a token that the SDK signs.",
        },
        session: {
          type: 'apiKey',
          in: 'cookie',
          name: cookieName,
          description: "A signed-in person's session.",
        },
      },
      parameters: PARAMETERS,
      responses,
      schemas: components.schemas,
    },
  };
}
