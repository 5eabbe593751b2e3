import { createFileMethods } from './files.ts';
import { KINDS } from './generated/api.ts';
import { createMethod } from './procedures.ts';
import { createSigner } from './signer.ts';
import { createTransport } from './transport.ts';
import type { CallOptions, Postern } from './types.ts';

export interface ClientOptions extends Omit<CallOptions, 'signal' | 'idempotencyKey'> {
  /** Where Postern runs, such as `https://reports.example.com`. */
  url: string | URL;
  /** The line that the dashboard showed when the service was created or rotated, or one of its API keys. */
  credential: string;
}

function place(group: object, [name = '', ...deeper]: string[], method: unknown): void {
  const members = group as Record<string, unknown>;
  if (deeper.length === 0) members[name] = method;
  else {
    members[name] ??= {};
    place(members[name] as object, deeper, method);
  }
}

/**
 * A client that acts as one service. It holds no connection, so there is nothing to close.
 * @example
 * const postern = createPostern({ url: 'https://reports.example.com', credential });
 * const { id } = await postern.engagements.create({ workspaceId, title, companyName });
 */
export function createPostern({ url, credential, ...defaults }: ClientOptions): Postern {
  const base = URL.canParse(String(url)) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username) {
    throw new TypeError('`url` must be an address such as https://reports.example.com.');
  }
  const send = createTransport(createSigner(credential), defaults);
  const client: object = createFileMethods(send, base);
  for (const [path, kind] of Object.entries(KINDS)) {
    place(client, path.split('.'), createMethod(send, new URL(`/admin/trpc/${path}`, base), kind));
  }
  // The table and the type are generated from the same router.
  return client as Postern;
}
