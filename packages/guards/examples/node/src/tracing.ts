import { SpanStatusCode, trace } from '@opentelemetry/api';
import type { GuardDecision } from '@postern/guards';

export function traceDecision({ startTime, endTime, ...attributes }: GuardDecision): void {
  const span = trace.getTracer('guards').startSpan(`guard ${attributes.guard}`, { startTime, attributes });
  if (attributes.outcome === 'failed') span.setStatus({ code: SpanStatusCode.ERROR });
  span.end(endTime);
}
