/** Lower-case names, as Node gives them. */
export type RequestHeaders = Readonly<Record<string, string | string[] | undefined>>;

/** All that the guards know of HTTP. Put one in your context as `request`. */
export interface GuardRequest {
  headers: RequestHeaders;
  /** The other end of the socket, never an address taken from a header. */
  peerAddress: string | undefined;
  /** Sets a response header. Does nothing once the headers have left. */
  setHeader(name: string, value: string): void;
  /** The context ends with one HTTP response, so that all calls on it belong to one batch. */
  isOneExchange?: boolean;
}

interface NodeRequest {
  headers: RequestHeaders;
  socket?: { remoteAddress?: string | undefined };
}

type NodeResponse =
  | { headersSent: boolean; setHeader(name: string, value: string): unknown }
  | { header(name: string, value: string): unknown };

/**
 * For Fastify, Express and `node:http`. For a WebSocket, see `@postern/guards/ws`.
 * @example createContext: ({ req, res }) => ({ request: fromNode(req, res) })
 */
export function fromNode(req: NodeRequest, res?: NodeResponse): GuardRequest {
  return {
    headers: req.headers,
    peerAddress: req.socket?.remoteAddress,
    isOneExchange: res !== undefined && req.headers.upgrade === undefined,
    setHeader(name, value) {
      if (!res) return;
      if (!('setHeader' in res)) res.header(name, value);
      else if (!res.headersSent) res.setHeader(name, value);
    },
  };
}

/**
 * For the fetch adapter. A `Request` has no socket, so pass the address that your runtime reports.
 * @example createContext: ({ req, resHeaders }) => ({ request: fromFetch(req, resHeaders, address) })
 */
export function fromFetch(req: Request, resHeaders: Headers, peerAddress?: string): GuardRequest {
  return {
    headers: Object.fromEntries(req.headers),
    peerAddress,
    isOneExchange: !req.headers.has('upgrade'),
    setHeader: (name, value) => resHeaders.set(name, value),
  };
}

/**
 * Where there are a request's headers and no response to write to, as in a React server component.
 * @example router.createCaller(async () => ({ request: fromHeaders(await headers()) }))
 */
export function fromHeaders(headers: Iterable<[string, string]>, peerAddress?: string): GuardRequest {
  return { headers: Object.fromEntries(headers), peerAddress, setHeader() {} };
}

/** A header's value, with repeated lines joined. */
export function headerValue(headers: RequestHeaders, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(name === 'cookie' ? '; ' : ', ') : value;
}
