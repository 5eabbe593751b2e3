import { GuardError, hashToken, readBearer } from '@postern/guards';
import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { ALWAYS } from '../http/edge.ts';
import type { Services } from '../services.ts';
import { callsOf } from './call-name.ts';
import { registerStateGauges } from './state-gauges.ts';

function countCalls(app: FastifyInstance, registry: Registry): void {
  const registers = [registry];
  const calls = new Counter({
    name: 'postern_calls_total',
    help: "Calls, by procedure or route and by their request's status.",
    labelNames: ['call', 'status'],
    registers,
  });
  const duration = new Histogram({
    name: 'postern_call_duration_seconds',
    help: "How long a call's request took.",
    labelNames: ['call'],
    registers,
  });
  app.addHook('onResponse', (request, reply, done) => {
    for (const call of callsOf(request)) {
      calls.inc({ call, status: reply.statusCode });
      duration.observe({ call }, reply.elapsedTime / 1000);
    }
    done();
  });
}

function countGuardEvents({ guardEvents }: Services, registry: Registry): void {
  const registers = [registry];
  const refusals = new Counter({
    name: 'postern_guard_refusals_total',
    help: 'Calls that a guard refused.',
    labelNames: ['guard', 'reason'],
    registers,
  });
  const fallback = new Gauge({
    name: 'postern_limiter_fallback',
    help: '1 while memory decides because Redis is not answering.',
    registers,
  });
  guardEvents.on('event', (event) => {
    if (event.type === 'refused') refusals.inc({ guard: event.guard, reason: event.reason });
    if (event.type === 'limiter_degraded') fallback.set(1);
    if (event.type === 'limiter_recovered') fallback.set(0);
  });
}

/** Without METRICS_TOKEN, nothing is counted and there is no route. */
export function registerMetrics(app: FastifyInstance, services: Services): void {
  const { METRICS_TOKEN } = services.settings;
  if (!METRICS_TOKEN) return;
  const registry = new Registry();
  countCalls(app, registry);
  countGuardEvents(services, registry);
  registerStateGauges(registry, services);

  // Comparing hashes keeps the time taken from revealing the token.
  const expected = hashToken(METRICS_TOKEN);
  app.get('/metrics', { config: ALWAYS }, async (request, reply) => {
    if (hashToken(readBearer(request.headers) ?? '') !== expected) throw new GuardError('unauthenticated');
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
