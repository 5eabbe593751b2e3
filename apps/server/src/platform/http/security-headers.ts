import type { ContentPolicy } from './edge.ts';

const CONTENT_POLICY: ContentPolicy = {
  'default-src': ["'none'"],
  // The PDF viewer decodes some images in WebAssembly.
  'script-src': ["'self'", "'wasm-unsafe-eval'"],
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'", 'data:'],
  'connect-src': ["'self'"],
  'worker-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

const FIXED_HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'origin-agent-cluster': '?1',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-dns-prefetch-control': 'off',
  'x-frame-options': 'DENY',
  'x-permitted-cross-domain-policies': 'none',
  'x-robots-tag': 'noindex, nofollow',
};

/** The headers of every answer. Made once: Fastify's helmet plugin would compile them anew for each request. */
export function securityHeaders(publicUrl: string, overrides: ContentPolicy = {}): Record<string, string> {
  const directives = Object.entries({ ...CONTENT_POLICY, ...overrides });
  return {
    ...FIXED_HEADERS,
    'content-security-policy': directives.map(([name, sources]) => [name, ...sources].join(' ')).join(';'),
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
