import { Client } from 'undici';

export interface Call {
  path: string;
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
}

export interface Answer {
  status: number;
  body: string;
  ms: number;
}

export function connect(port: number): Client {
  return new Client(`http://127.0.0.1:${port}`, { headersTimeout: 30_000, bodyTimeout: 30_000 });
}

export function query(path: string, input: object, headers: Call['headers']): Call {
  return { path: `${path}?input=${encodeURIComponent(JSON.stringify(input))}`, method: 'GET', headers };
}

/** undici's lowest level, because the load generator shares the processor with what it measures. */
export function send(client: Client, call: Call): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const startedAt = performance.now();
    const chunks: Buffer[] = [];
    let status = 0;
    client.dispatch(call, {
      onRequestStart() {},
      onResponseStart(_controller, code) {
        status = code;
      },
      onResponseData: (_controller, chunk) => void chunks.push(chunk),
      onResponseEnd: () =>
        resolve({ status, body: Buffer.concat(chunks).toString(), ms: performance.now() - startedAt }),
      onResponseError: (_controller, error) => reject(error),
    });
  });
}

/** Sends a call, and throws unless it succeeds and its answer holds `expected`. Gives the milliseconds. */
export async function timeCall(client: Client, call: Call, expected: string): Promise<number> {
  const { status, body, ms } = await send(client, call);
  if (status === 200 && body.includes(expected)) return ms;
  throw new Error(`${call.path} should answer ${expected}, but gave ${status} ${body.slice(0, 300)}`);
}
