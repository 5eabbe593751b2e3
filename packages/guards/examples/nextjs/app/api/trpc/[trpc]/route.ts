import { fromFetch } from '@postern/guards';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { router } from '@/server/router';

function handler(req: Request): Promise<Response> {
  return fetchRequestHandler({
    endpoint: '/api/trpc',
    router,
    req,
    createContext: ({ resHeaders }) => ({ request: fromFetch(req, resHeaders) }),
  });
}

export { handler as GET, handler as POST };
