import { expect, it, vi } from 'vitest';
import { Loaded, Loading } from './states.tsx';

// The real ones need a browser.
vi.mock('../lib/errors.ts', () => ({ errorData: () => undefined }));
vi.mock('../lib/i18n.ts', () => ({ defineTexts: () => undefined }));

const shown = (data: unknown) =>
  Loaded({ query: { data, error: null, refetch() {} }, children: (loaded) => `got ${loaded}` });

it('takes null for an answer, and waits only while there is none', () => {
  expect(shown(null)).toBe('got null');
  expect(shown(undefined)).toMatchObject({ type: Loading });
});
