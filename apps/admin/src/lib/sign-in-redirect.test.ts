import { expect, it } from 'vitest';
import { destination } from './sign-in-redirect.ts';

const ORIGIN = 'https://reports.example.com';

it('returns to the page that was asked for', () => {
  expect(destination('/admin/w/1/members?tab=2', ORIGIN)).toBe('/admin/w/1/members?tab=2');
});

it.each([
  null,
  '',
  'https://other.example.com/admin/x',
  '//other.example.com/admin/x',
  '/\\other.example.com/admin/x',
  'javascript:alert(1)',
  '/admin/../portal/x',
  '/admin/sign-in?next=/admin/sign-in',
  'http://',
])('goes to the start page instead of %j', (next) => {
  expect(destination(next, ORIGIN)).toBe('/admin/');
});
