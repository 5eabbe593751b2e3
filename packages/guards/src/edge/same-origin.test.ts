import { expect, test } from 'vitest';
import { checkSameOrigin } from '../index.ts';

const check = (headers: Record<string, string>, method = 'POST') =>
  checkSameOrigin({
    method,
    headers: { host: 'app.example.com', ...headers },
    origins: ['https://app.example.com'],
  });

test.each<Record<string, string>>([
  {},
  { origin: 'https://app.example.com', host: 'upstream:3000' },
  { origin: 'null', 'sec-fetch-site': 'same-origin' },
  { origin: 'http://192.0.2.1:3000', host: '192.0.2.1:3000' },
])('%j may post', (headers) => {
  expect(() => check(headers)).not.toThrow();
});

test.each<Record<string, string>>([
  { origin: 'https://example.net', 'sec-fetch-site': 'cross-site' },
  { origin: 'https://blog.example.com', 'sec-fetch-site': 'same-site' },
  { 'sec-fetch-site': 'same-site' },
  { origin: 'https://app.example.com:8443' },
  { origin: 'https://app.example.com.example.net' },
  { origin: 'http://app.example.com' },
  { origin: 'null' },
])('%j may read but not post', (headers) => {
  expect(() => check(headers, 'GET')).not.toThrow();
  expect(() => check(headers)).toThrow(expect.objectContaining({ reason: 'cross_site', httpStatus: 403 }));
});
