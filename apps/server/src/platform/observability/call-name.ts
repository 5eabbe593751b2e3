import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The known procedures that a request to this route calls. */
    proceduresOf?: (request: FastifyRequest) => string[];
  }
}

/** Names from the source code only. The URL itself may hold a token or a search for a person. */
export function callsOf(request: FastifyRequest): string[] {
  const { config, url = 'unknown' } = request.routeOptions;
  const procedures = config.proceduresOf?.(request) ?? [];
  return procedures.length > 0 ? procedures : [url];
}
