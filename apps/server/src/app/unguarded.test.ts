import { expect, it, onTestFinished } from 'vitest';
import { bareProcedure, router } from '../platform/procedures.ts';
import { startTestServer } from '../testing/server.ts';
import { ENDPOINTS, FILE_ROUTES } from './router.ts';

const forgotten = bareProcedure.query(() => 'confidential');

it('refuses to start with an unguarded procedure', async () => {
  ENDPOINTS.push({ prefix: '/other/trpc', router: router({ forgotten }) });
  onTestFinished(() => void ENDPOINTS.pop());
  await expect(startTestServer()).rejects.toThrow(/forgotten/);
});

it('refuses to start with an unguarded file route', async () => {
  FILE_ROUTES.push({ method: 'GET', url: '/admin/files/forgotten', procedure: forgotten });
  onTestFinished(() => void FILE_ROUTES.pop());
  await expect(startTestServer()).rejects.toThrow(/files\/forgotten/);
});
