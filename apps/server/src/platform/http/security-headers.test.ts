import { expect, test } from 'vitest';
import { securityHeaders } from './security-headers.ts';

test('only a site on https asks the browser to insist on it', () => {
  expect(securityHeaders('https://example.com')['strict-transport-security']).toBe('max-age=31536000');
  expect(securityHeaders('http://localhost:3000')).not.toHaveProperty('strict-transport-security');
});

test('an override replaces its own directive and leaves the others', () => {
  const headers = securityHeaders('http://localhost:3000', { 'connect-src': ["'self'", 'ws://localhost:*'] });
  expect(headers['content-security-policy']!.split(';')).toEqual(
    expect.arrayContaining(["connect-src 'self' ws://localhost:*", "frame-ancestors 'none'"]),
  );
});
