import { fromNode, type GuardContext } from '@postern/guards';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from './services.ts';

export interface Context extends GuardContext {
  services: Services;
  http: { request: FastifyRequest; reply: FastifyReply };
}

export function createContext(services: Services, request: FastifyRequest, reply: FastifyReply): Context {
  return {
    services,
    request: fromNode(request, reply),
    http: { request, reply },
    onGuardEvent: services.onGuardEvent,
  };
}
