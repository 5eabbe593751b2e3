import { checkSameOrigin } from './edge/same-origin.ts';
import { fromNode, type GuardRequest, type RequestHeaders } from './request.ts';

type Handshake = Parameters<typeof fromNode>[0];

/**
 * For `verifyClient` of the `ws` package. It answers 403 to a page of another origin, which could otherwise use
 * its visitor's cookie.
 * @example new WebSocketServer({ server, verifyClient: verifyOrigin(['https://app.example.com']) })
 */
export function verifyOrigin(
  origins: readonly string[],
): (info: { req: { headers: RequestHeaders } }, done: (accepted: boolean, status?: number) => void) => void {
  return ({ req: { headers } }, done) => {
    try {
      checkSameOrigin({ method: 'CONNECT', headers, origins });
    } catch {
      return done(false, 403);
    }
    done(true);
  };
}

/**
 * For tRPC's WebSocket adapter. A browser can set no header on a socket, so an `authorization` among the client's
 * `connectionParams` stands for that header. No other does: a client must not name its own address.
 * @example createContext: ({ req, info }) => ({ request: fromWebSocket(req, info.connectionParams) })
 */
export function fromWebSocket(
  req: Handshake,
  connectionParams?: Readonly<Record<string, string | undefined>> | null,
): GuardRequest {
  const authorization = connectionParams?.authorization;
  const headers = authorization === undefined ? req.headers : { ...req.headers, authorization };
  return fromNode({ headers, socket: req.socket });
}
